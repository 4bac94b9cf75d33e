// Names each route of docs/programming/protocol.md that the page uses. Every function rejects with a `Problem`.

import { serverTransport } from "./server-transport.js";
import { UNREACHABLE } from "./transport.js";

/** @import * as P from "./protocol.js" */
/** @import { Position } from "./shapes.js" */

let transport = serverTransport;

/**
 * Sends everything through another transport than the server's.
 * @param {import("./transport.js").Transport} other
 */
export function useTransport(other) {
  transport = other;
}

/** Whether the tables are in this browser, where no other device can reach them. */
export const tablesAreLocal = () => transport.local;

/**
 * Gets `path`, or posts `body` to it, and parses the JSON answer.
 * @param {string} path
 * @param {object} [body]  a Blob is sent as it is
 * @returns {Promise<any>}
 */
async function requestJson(path, body) {
  const text = await transport.request(path, body instanceof Blob ? body : JSON.stringify(body));
  try {
    return JSON.parse(text);
  } catch {
    throw UNREACHABLE; // something else answered, such as a hotel's login page
  }
}

/** @type {typeof transport.connect} */
export const connectToTable = (table, listener) => transport.connect(table, listener);

/** @type {(language?: string) => Promise<P.Catalogue>} */
export const getCatalogue = (language) =>
  requestJson(language ? `catalogue?language=${language}` : "catalogue");

/**
 * Asks at which address other devices can reach the server.
 * @type {() => Promise<P.Reach>}
 */
export const getReach = () => requestJson("reach");

/** @type {() => Promise<P.Reach>} */
export const openToHomeNetwork = () => requestJson("reach", {});

/** @type {() => Promise<P.Reach>} */
export const closeToHomeNetwork = () => requestJson("reach/close", {});

/** @type {() => Promise<P.Reach>} */
export const switchAddress = () => requestJson("reach/switch", {});

/** @type {() => Promise<unknown>} */
export const quitApp = () => requestJson("quit", {});

/** @type {() => Promise<P.PushKey>} */
export const getPushKey = () => requestJson("push");

/** @type {(body: P.PushSubscription) => Promise<unknown>} */
export const subscribeToPush = (body) => requestJson("push", body);

/** @type {(body: P.PushEndpoint) => Promise<unknown>} */
export const cancelPush = (body) => requestJson("push/cancel", body);

/**
 * Returns the link as a QR code, in SVG.
 * @type {(link: string) => Promise<string>}
 */
export const getQrCode = (link) => transport.request("qr", JSON.stringify({ link }));

/** @type {(body: P.NewTable) => Promise<P.Invitation>} */
export const createTable = (body) => requestJson("tables", body);

/** @type {(body: P.NewGuide) => Promise<P.Invitation>} */
export const createGuidedTable = (body) => requestJson("guides", body);

/** @type {(body: P.Code) => Promise<P.Invitation>} */
export const findTable = (body) => requestJson("codes", body);

/** @type {(body: P.OwnTables) => Promise<P.Summary[]>} */
export const getSummaries = (body) => requestJson("summaries", body);

/** @type {(table: string, body: P.AskForHint) => Promise<P.Hint>} */
export const getHint = (table, body) => requestJson(`tables/${table}/hint`, body);

/**
 * Returns a finished game's record, as the text of its file.
 * @type {(table: string) => Promise<string>}
 */
export const getRecord = (table) => transport.request(`tables/${table}/record`);

/** @type {(record: Blob) => Promise<P.Identifier>} */
export const uploadRecord = (record) => requestJson("replays", record);

/** @type {(replay: string, viewpoint: string) => Promise<P.Replay>} */
export const getReplay = (replay, viewpoint) => requestJson(`replays/${replay}?seat=${viewpoint}`);

/**
 * Returns a replay's position after that many events.
 * @type {(replay: string, events: number, viewpoint: string) => Promise<Position>}
 */
export const getReplayPosition = (replay, events, viewpoint) =>
  requestJson(`replays/${replay}/positions/${events}?seat=${viewpoint}`);

/**
 * Returns an id for the same replay that opens neither its table's chat nor its rematch.
 * @type {(replay: string) => Promise<P.Identifier>}
 */
export const getShareableReplay = (replay) => requestJson(`replays/${replay}/link`, {});

/** @type {(replay: string) => Promise<P.Review>} */
export const getReview = (replay) => requestJson(`replays/${replay}/review`);

/**
 * Creates a table that plays on from a point in a replay.
 * @type {(replay: string, body: P.PlayOn) => Promise<P.Invitation>}
 */
export const createTableFromReplay = (replay, body) => requestJson(`replays/${replay}/tables`, body);

/** @type {(replay: string, events: number, body: P.Answer) => Promise<P.Attempt>} */
export const attemptAgain = (replay, events, body) =>
  requestJson(`replays/${replay}/positions/${events}/attempt`, body);

/** @type {() => Promise<P.PuzzleInfo[]>} */
export const getPuzzles = () => requestJson("puzzles");

/** @type {(puzzle: string, body: P.Answer) => Promise<P.Attempt>} */
export const attemptPuzzle = (puzzle, body) => requestJson(`puzzles/${puzzle}/attempt`, body);

/** @type {(body: P.SavePlayer) => Promise<P.Profile>} */
export const savePlayer = (body) => requestJson("players", body);

/** @type {(body: P.AsPlayer) => Promise<P.Profile>} */
export const getProfile = (body) => requestJson("players/profile", body);

/** @type {(body: P.AskForResults) => Promise<P.Results>} */
export const getResults = (body) => requestJson("players/results", body);

/** @type {(body: P.ClaimSeats) => Promise<unknown>} */
export const claimSeats = (body) => requestJson("players/seats", body);

/** @type {(body: P.RenewKey) => Promise<P.Profile>} */
export const renewPlayerKey = (body) => requestJson("players/key", body);

/** @type {(body: P.MergePlayers) => Promise<P.Profile>} */
export const mergePlayers = (body) => requestJson("players/merge", body);

/** @type {(body: P.AddProgress) => Promise<P.Progress>} */
export const addProgress = (body) => requestJson("players/progress", body);

/** @type {(body: P.AnswerRestoration) => Promise<P.Profile>} */
export const answerRestoration = (body) => requestJson("players/restoration", body);

/**
 * Changes the players in the device's cookie, and returns all that it then has.
 * @type {(body: P.DevicePlayers) => Promise<P.RememberedPlayers>}
 */
export const rememberPlayers = (body) => requestJson("device/players", body);

/** @type {(body: P.AskToReturn) => Promise<P.ReturnStatus>} */
export const requestReturn = (body) => requestJson("returns", body);

/** @type {() => Promise<P.Returns>} */
export const getReturns = () => requestJson("returns");

/** @type {(body: P.AnswerReturn) => Promise<unknown>} */
export const answerReturn = (body) => requestJson("returns/answer", body);

/**
 * Returns all that is stored about a player, as the text of a file.
 * @type {(body: P.AsPlayer) => Promise<string>}
 */
export const exportPlayer = (body) => transport.request("players/export", JSON.stringify(body));

/** @type {(body: P.AsPlayer) => Promise<unknown>} */
export const deletePlayer = (body) => requestJson("players/delete", body);

/** @type {(body: P.NewClub) => Promise<P.Identifier>} */
export const createClub = (body) => requestJson("clubs", body);

/** @type {(club: string, body: P.VisitClub) => Promise<P.ClubPage>} */
export const getClub = (club, body) => requestJson(`clubs/${club}`, body);

/** @type {(club: string, body: P.ReadInvitation) => Promise<P.ClubInvitation>} */
export const readInvitation = (club, body) => requestJson(`clubs/${club}/invitation`, body);

/** @type {(club: string, body: P.ClubCommand) => Promise<P.ClubAnswer>} */
export const commandClub = (club, body) => requestJson(`clubs/${club}/commands`, body);

/**
 * Returns the text of a backup of the local tables, with these settings in it.
 * @type {(settings: Record<string, unknown>) => Promise<string>}
 */
export const exportBackup = (settings) => transport.request("export", JSON.stringify(settings));

/**
 * Adds a backup's tables to the local ones, and returns its settings.
 * @type {(file: Blob) => Promise<{changed: number, settings: Record<string, any>}>}
 */
export const importBackup = (file) => requestJson("import", file);
