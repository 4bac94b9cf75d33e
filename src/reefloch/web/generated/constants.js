// `make types` generates this file from reefloch.protocol: do not edit it.

export const BEGUN_DEALS_KEPT = 7;
export const CHALLENGES = 24;
export const CHAT_KEPT = 200;
export const CHAT_LENGTH = 500;
export const DEALS_KEPT = 2000;
export const DEALS_PER_REQUEST = 60;
export const GAMES_WITH_MISTAKES = 30;
export const KEYS_PER_SOCKET = 12;
export const LONGEST_TURN_AMONG_STRANGERS = 180;
export const MISTAKES_PER_GAME = 20;
export const NAME_LENGTH = 24;
export const OFFLINE_GAME_BYTES = 1000000;
export const PASSPHRASE_LENGTH = 200;
export const PEOPLE_MET = 200;
export const PLAYERS_PER_DEVICE = 40;
export const RECENT_REVIEWS = 5;
export const REVIEWS_PER_REQUEST = 10;
export const ROUNDS = 10;
export const SEATS_PER_CLAIM = 10;
export const SOLVED_PER_REQUEST = 500;
export const STARS = 3;
export const TABLES_PER_SUMMARY = 30;
export const RECORD_BYTES = 5000000;
export const BACKUP_BYTES = 100000000;
export const BACKUP_FORMAT = 1;
export const BACKUP_KIND = "reefloch backup";
export const FORMER_PLAYER = "Former player";
export const PHRASES = ["hello", "good_luck", "well_played", "oops", "thinking", "thanks", "good_game", "once_more", "goodbye"];
export const SMALLEST_LOSS = 0.015;
export const STAND_IN = "medium";
export const AVATARS = /** @type {const} */ (["pigtails", "cap", "curls", "bob", "spikes", "headscarf", "bun", "moustache", "beard", "pirate", "cat", "fox"]);
/** @type {Record<string, string[]>} */
export const BOT_NAMES = {"random": ["Crab", "Otter", "Seal", "Kelp", "Gull", "Pike"], "gentle": ["Fluff", "Peep", "Puff", "Quack", "Bean", "Dab"], "easy": ["Plop", "Hop", "Croak", "Moss", "Splat", "Pond"], "casual": ["Tux", "Chill", "Slide", "Igloo", "Flake", "Slush"], "medium": ["Blot", "Inky", "Swirl", "Knot", "Twist", "Curl"], "hard": ["Fang", "Chomp", "Razor", "Snap", "Storm", "Bolt"], "expert": ["Ember", "Hydra", "Titan", "Abyss", "Onyx", "Wyrm"]};
