// Talks to the server about one club, for one member or screen.

import { toastError } from "../../components/overlays.js";
import { commandClub, getClub, getProfile } from "../../net/api.js";
import { addKey, keysFor } from "../../storage/keys.js";
import { devicePlayers } from "../../storage/players.js";

/** @import { AnyClubCommand, ClubPage, Problem } from "../../net/protocol.js" */
/** @import { Player } from "../../storage/players.js" */

const POLL_MS = 2500;
const FINAL_PROBLEMS = ["no_such_club", "no_such_player", "player_revoked"];

/**
 * Returns the first of this device's players who is in a club.
 * @param {string} id
 */
export async function findMember(id) {
  for (const player of devicePlayers()) {
    const profile = await getProfile({ key: player.key }).catch((/** @type {Problem} */ problem) => {
      if (!FINAL_PROBLEMS.includes(problem.code)) throw problem;
    });
    if (profile?.clubs.some((club) => club.id === id)) return player;
  }
  return null;
}

/** Polls a club's page, sends its commands, and takes its member to their table when a round starts. */
export class ClubVisit {
  /** @type {ClubPage | null} */
  page = null;
  /** Why the last poll failed, if it did. */
  problem = /** @type {Problem | null} */ (null);
  #polls = 0;
  #onChange = () => {};
  #isWanted = () => false;

  /**
   * @param {string} id
   * @param {Player | null} player
   * @param {string} screen  the secret of a screen, which has no player
   */
  constructor(id, player, screen = "") {
    this.id = id;
    this.player = player;
    this.screen = screen;
  }

  /** Whether the club has refused this visitor, for good. */
  get isRefused() {
    return FINAL_PROBLEMS.includes(this.problem?.code ?? "");
  }

  get you() {
    return this.page?.members.find(({ id }) => id === this.page?.you);
  }

  /** The table at which the member is playing in the present round. */
  get ownTable() {
    const { tournament, you } = this.page ?? {};
    const round = tournament?.status === "playing" ? tournament.rounds.at(-1) : [];
    return round?.find((table) => you && table.members.includes(you) && !table.points && !table.void);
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

  async #poll() {
    const poll = ++this.#polls;
    try {
      const page = await getClub(this.id, this.player ? { key: this.player.key } : { screen: this.screen });
      if (poll !== this.#polls) return; // a later one is on its way
      [this.page, this.problem] = [page, null];
    } catch (problem) {
      this.problem = /** @type {Problem} */ (problem);
    }
    this.#onChange();
    const table = this.ownTable;
    const isPresent = this.page?.tournament?.present.includes(this.page.you ?? "");
    if (table && isPresent && keysFor(table.id).length === 0 && this.#isWanted()) await this.takeSeat();
  }

  /**
   * Sends a command, and shows the page that it leads to. Returns nothing if it was refused.
   * @param {AnyClubCommand} command
   */
  async send(command) {
    const answer = await commandClub(this.id, { key: String(this.player?.key), command }).catch(toastError);
    await this.#poll();
    return answer;
  }

  async takeSeat() {
    const command = { type: /** @type {const} */ ("take_seat") };
    const { table, key } =
      (await commandClub(this.id, { key: String(this.player?.key), command }).catch(toastError)) ?? {};
    if (!table || !key || !this.#isWanted()) return;
    addKey(table, key);
    location.hash = `t=${table}`;
  }
}

/**
 * Waits at a tournament's finished table, and goes to the next round's.
 * @param {string} id
 * @param {Element} element  ends the wait by leaving the page
 */
export async function awaitNextRound(id, element) {
  const player = await findMember(id).catch(() => devicePlayers()[0]);
  if (player) await new ClubVisit(id, player).watch(element, () => {}, true);
}
