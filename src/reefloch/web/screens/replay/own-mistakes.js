// Keeps the costliest moves of a review, so that they come back as puzzles for whoever made them.

import { getResults } from "../../net/api.js";
import { loadProfiles } from "../../net/players.js";
import { devicePlayers } from "../../storage/players.js";
import { keepMistakes } from "../../storage/puzzles.js";

/**
 * @param {string} table  the id by which players' results know the game
 * @param {string} replay
 * @param {number[]} own  the seats that were played on this device
 * @param {import("../../net/shapes.js").Review} review
 */
export async function keepOwnMistakes(table, replay, own, { seats }) {
  if (own.length === 0) return;
  const players = devicePlayers();
  if (players.length < 2) {
    keepMistakes(
      replay,
      own.flatMap((seat) => seats[seat].costliest),
    );
  } else {
    // These requests are automatic, so a failure is not shown. The next look at the review makes them again.
    const keeping = players.map(async (player) => {
      const [result] = (await getResults({ key: player.key, table })).results;
      if (own.includes(result?.seat)) keepMistakes(replay, seats[result.seat].costliest, player);
    });
    await Promise.allSettled(keeping);
  }
  await loadProfiles(); // which sends the progress that they lack
}
