// Talks to the server about one club, for this device's members or for a screen.

import { commandClub, getClub } from "../net/api.js";
import { asPlayer, loadProfile, loadProfiles } from "../net/players.js";
import { addKey, keysFor } from "../storage/keys.js";
import { membersOf } from "../storage/players.js";
import { toastError } from "./overlays.js";

/** @import { AnyClubCommand, ClubPage, Problem } from "../net/protocol.js" */
/** @import { Player } from "../storage/players.js" */

/** @typedef {{id: string, player: Player}} OwnMember  One of this device's players, with their id in the club. */

const POLL_MS = 2500;
const FINAL_PROBLEMS = ["no_such_club", "no_such_player", "player_revoked"];

/**
 * @param {string} id
 * @param {string} invitation
 * @param {Player} player
 */
export async function joinClub(id, invitation, player) {
  await asPlayer(player, (key) =>
    commandClub(id, { key, command: { type: "join", invitation, name: player.name } }),
  );
  await loadProfile(player);
}

/** Polls a club's page, sends its commands, and takes this device's members to their tables when a round starts. */
export class ClubVisit {
  /** @type {ClubPage | null} */
  page = null;
  /** Why the last poll failed, if it did. */
  problem = /** @type {Problem | null} */ (null);
  /** @type {Map<Player, string | null>} */
  #ids = new Map();
  #polls = 0;
  #onChange = () => {};
  #isWanted = () => false;

  /**
   * @param {string} id
   * @param {Player[]} players  this device's members, of whom the first is looking
   * @param {string} screen  the secret of a screen, which has no player
   */
  constructor(id, players, screen = "") {
    this.id = id;
    this.players = players;
    this.player = players.at(0);
    this.screen = screen;
  }

  /** Whether the club has refused this visitor, for good. */
  get isRefused() {
    return FINAL_PROBLEMS.includes(this.problem?.code ?? "");
  }

  get you() {
    return this.page?.members.find(({ id }) => id === this.page?.you);
  }

  /**
   * This device's members, in the club's order.
   * @returns {OwnMember[]}
   */
  get members() {
    return (this.page?.members ?? []).flatMap(({ id }) => {
      const player = this.players.find((each) => this.#ids.get(each) === id);
      return player ? { id, player } : [];
    });
  }

  /**
   * Returns the table at which a member is playing in the present round.
   * @param {string} member
   */
  tableOf(member) {
    const tournament = this.page?.tournament;
    const round = tournament?.status === "playing" ? tournament.rounds.at(-1) : [];
    return round?.find((table) => table.members.includes(member) && !table.points && !table.void);
  }

  /** The members on this device who have checked in and have a table, each with its id. */
  get #seated() {
    return this.members.flatMap(({ id, player }) => {
      const table = this.page?.tournament?.present.includes(id) && this.tableOf(id);
      return table ? { player, table: table.id } : [];
    });
  }

  /**
   * Polls for as long as an element is on the page.
   * @param {Element} element
   * @param {() => void} onChange
   * @param {boolean} follows  whether to go to each new round's table
   */
  async watch(element, onChange, follows) {
    [this.#onChange, this.#isWanted] = [onChange, () => follows && element.isConnected];
    while (element.isConnected && !this.isRefused) {
      if (!document.hidden || !this.page) await this.#poll();
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  /**
   * Fetches the club's page.
   * @param {number} [tournament]  the number of an earlier one, to get in place of the latest
   */
  fetch(tournament) {
    return getClub(this.id, {
      ...(this.player ? { key: this.player.key } : { screen: this.screen }),
      tournament,
    });
  }

  async #poll() {
    const poll = ++this.#polls;
    try {
      const [page] = await Promise.all([this.fetch(), this.#learnIds()]);
      if (poll !== this.#polls) return; // a later one is on its way
      [this.page, this.problem] = [page, null];
      if (this.player) this.#ids.set(this.player, page.you);
    } catch (problem) {
      this.problem = /** @type {Problem} */ (problem);
    }
    this.#onChange();
    if (this.#isWanted() && this.#seated.some(({ table }) => keysFor(table).length === 0))
      await this.#followRound();
  }

  /** Finds out which members the device's other players are. After a failure, the next poll does. */
  async #learnIds() {
    for (const player of this.players.slice(1).filter((each) => !this.#ids.has(each))) {
      await getClub(this.id, { key: player.key }).then(
        ({ you }) => this.#ids.set(player, you),
        () => {},
      );
    }
  }

  /**
   * Sends a command, and shows the page that it leads to. Returns nothing if it was refused.
   * @param {AnyClubCommand} command
   * @param {Player} [player]  who sends it, if not the one who is looking
   */
  async send(command, player = this.player) {
    const answer = await commandClub(this.id, { key: String(player?.key), command }).catch(toastError);
    await this.#poll();
    return answer;
  }

  /** Takes all of this device's seats. If they are at several tables, the club's page offers each. */
  async #followRound() {
    const tables = [...new Set(this.#seated.map(({ table }) => table))];
    if (tables.length === 1) return this.goTo(tables[0]);
    for (const table of tables) await this.#takeSeats(table);
    if (this.#isWanted()) location.hash = `club=${this.id}`;
  }

  /**
   * Takes this device's seats at a table of the round, and goes there.
   * @param {string} table
   */
  async goTo(table) {
    if ((await this.#takeSeats(table)) && this.#isWanted()) location.hash = `t=${table}`;
  }

  /**
   * Takes this device's seats at a table, and returns whether it got any key.
   * @param {string} table
   */
  async #takeSeats(table) {
    const asking = this.#seated
      .filter((each) => each.table === table)
      .map(({ player }) =>
        commandClub(this.id, { key: player.key, command: { type: "take_seat" } }).catch(toastError),
      );
    const answers = await Promise.all(asking);
    for (const answer of answers) if (answer?.table && answer.key) addKey(answer.table, answer.key);
    return answers.some(Boolean);
  }
}

/**
 * Waits at a tournament's finished table, and goes to the next round's.
 * @param {string} id
 * @param {Element} element  ends the wait by leaving the page
 */
export async function awaitNextRound(id, element) {
  await loadProfiles();
  if (membersOf(id).length > 0) await new ClubVisit(id, membersOf(id)).watch(element, () => {}, true);
}
