"""The limits on size, number and rate. docs/programming/protocol.md states them."""

from typing import NamedTuple


class Rate(NamedTuple):
    """Allows a burst, and then so many a second."""

    burst: float
    per_second: float


MESSAGE_BYTES = 16_384  # a socket's message, or a request's body
UPLOAD_PATH = "/api/replays"  # where a body may be as large as a record
EVENTS_PER_GAME = 50_000  # at a table and in an upload alike, so that every table's record can be uploaded
OFFLINE_GAME_PATH = "/api/offline-games"
OFFLINE_GAME_BYTES = 1_000_000  # a usual game has 25,000
OFFLINE_GAME_ENTRIES, OFFLINE_GAME_EVENTS, OFFLINE_GAME_UNDOS = 5_000, 10_000, 500
NAME_LENGTH = 24
CHAT_LENGTH = 500
CHAT_KEPT = 200  # lines sent to a socket that has just connected
KEYS_PER_SOCKET = 12
GUESTS = 20  # people at a table who have a name but no seat
STRANGERS_PER_TABLE = 20  # who may come to one lobby in turn, each of whom shows it another name
DIGITS_IN_NAME = 4  # among strangers; a phone number has more
TABLES_PER_SUMMARY = 30
MOVES_PER_ANSWER = 100
SHORTEST_TURN, LONGEST_TURN = 10, 14 * 24 * 3600  # seconds on a turn timer
RATED_TURN = LONGEST_TURN  # whoever takes longer for a turn of a rated game with no timer has lost
AWAY_SECONDS = 60  # after which the others may hand a seat to a bot

# Find a game.
MATCHED_SEATS, MATCHED_TURN = 4, 60  # at its tables, and the seconds on their timer
LONGEST_TURN_AMONG_STRANGERS = 180
GATHERING_SECONDS = 30  # after which bots may take the empty seats
SEAT_KEPT_SECONDS = 10  # before the start, for a stranger who is not connected
LISTED_TABLES, LISTED_PER_ADDRESS = 50, 10

SOCKETS = 10_000
SOCKETS_PER_ADDRESS = 4_000
SOCKETS_PER_KEY = 10
SPECTATORS_PER_TABLE, SPECTATORS_PER_ADDRESS = 250, 100  # the second at one table
HELLO_SECONDS = 10
PING_SECONDS = 15.0  # keeps proxies from closing a quiet socket
PROXIES = "127.0.0.1,::1"  # the proxies trusted to name a client's address in X-Forwarded-For
UNREAD_MESSAGES, UNREAD_BYTES = 1_000, 8_000_000  # waiting for one socket, before it is dropped

# For one socket. Accepted moves are free, and a message that rereads the history counts as several.
MESSAGES = Rate(600, 200)
HISTORY_COST = 20
# For one seat.
CHAT = Rate(20, 1)
PHRASES = Rate(5, 0.2)
# For one address. All IPv6 addresses with the same prefix are one, as a household may have that many.
IPV6_PREFIX = 56
CPU_SECONDS = Rate(2, 0.15)  # of the server's own process; past that it waits, if others are using the server
UPLOADS_AT_ONCE, UPLOADS_PER_ADDRESS = 20, 2  # further ones wait
UNWATCHED_AT_ONCE, UNWATCHED_PER_ADDRESS = 16, 4  # bots' turns at tables that nobody is connected to
REQUESTS = Rate(5_000, 200)
NEW_TABLES = Rate(1_000, 0.5)
WRONG_CODES = Rate(10, 0.1)
WRONG_PASSPHRASES = Rate(20, 0.02)
COACHING = Rate(100, 1)  # hints, replays and uploads
UPLOAD_COST = 5
COPIED_EVENTS = Rate(1_000_000, 20)  # stored by uploads, and by tables that play on from a replay
OFFLINE_KILOBYTES = Rate(250_000, 1)  # of offline games' logs; enough for the largest backup, twice
ATTEMPTS = Rate(600, 10)  # each move of an answer to a puzzle is one
LISTINGS = Rate(200, 4)  # looks at the listed tables, and changes to them
SUBSCRIPTIONS = Rate(200, 1)

# Chrome's, Firefox's, Safari's and Edge's. Alerts go to no other address.
PUSH_SERVICES = (
    "https://fcm.googleapis.com,https://*.push.services.mozilla.com,"
    "https://*.push.apple.com,https://*.notify.windows.com"
)
DEVICES_PER_KEY = 5  # that get alerts; a further one replaces the one that was renewed longest ago

RESULTS_PER_PAGE = 20
SEATS_PER_CLAIM = 10
SEATS_KEPT = 200  # a player's latest seats, whose keys go along to another device
RIVALS = 100  # the people against whom a player's record is kept, in each game
PEOPLE_MET = 200  # whom a player can invite again; strangers make way first
AVOIDED = 1_000  # by one player
INVITATION_SECONDS = 24 * 3600  # after which one lapses, and the same person can be invited again
ACCEPTED_SECONDS = LONGEST_TURN  # for which an accepted one waits for its sender
INVITATIONS_IN_A_ROW = 3  # to one person who accepts none, until the two have played again
INVITATIONS_A_DAY, INVITATIONS_KEPT = 20, PEOPLE_MET * INVITATIONS_IN_A_ROW
KEYS_PER_PLAYER = 50  # their own, and those of the players and devices that were joined to them
SOLVED_PUZZLES, SOLVED_PER_REQUEST = 5_000, 500
RECENT_REVIEWS, REVIEWS_PER_REQUEST = 5, 10  # the first are kept of each game, to find a habit to work on
HABITS_PER_REVIEW = 10
GAMES_WITH_MISTAKES, MISTAKES_PER_GAME = 30, 20  # that come back as puzzles; the latest games are kept
CHALLENGES, STARS = 24, 3  # of each game's voyage, and of each challenge
DEALS_KEPT, DEALS_PER_REQUEST = 2_000, 60  # the latest days on which a player played that day's deal
BEGUN_DEALS_KEPT = 7  # the latest days whose first try began in a device's own engine
PLAYERS_PER_DEVICE = 40  # that its cookie holds
COOKIE_DAYS = 400  # the most that browsers allow; each visit starts them again
RETURNS_WAITING, RETURN_SECONDS = 20, 120  # a request to return lapses so long after it was last repeated
RETURNS_PER_ADDRESS = 8
CLUBS_PER_PLAYER = 20
MEMBERS = 100
ROUNDS = 10  # of a tournament
CLUB_TABLES = 30  # the latest, which a club's page lists until they are over
PLAYER_CHANGES = Rate(3_000, 2)  # for one address, which a whole club may share
HEAVY_COST = 50

PASSPHRASE_LENGTH = 200
# What invitations are good for, on a server with a passphrase.
NEWCOMERS_PER_TABLE, NEWCOMERS_PER_CLUB = 40, 500  # new players
INVITED_REMATCHES = 100  # in a row
OWNER_LINK_SECONDS = 3600
OWNER_ROWS = 30  # players, and tables, on the owner's page

STORAGE_GB = 20.0  # in the database, past which no table, player or club is added
ABANDONED_DAYS = 90  # after which a table is deleted, if no person has moved or spoken at it
# Once the database is half full, an address that has lately stored the first share of the limit adds nothing
# new, and past the second it adds nothing at all. What it has stored counts for less by the first each month.
STORED_SHARE, MOST_STORED_SHARE = 0.01, 0.05
REVIEWS_WAITING, REVIEWS_PER_ADDRESS, REVIEWS_KEPT = 50, 20, 100

# Memory is counted in events, which take about 0.9 kB each.
EVENTS_IN_MEMORY = 1_000_000
TABLE_IN_EVENTS = 100  # what a table takes apart from its log
EVENTS_AT_ONCE = 1_000  # that the event loop works through; more are left to a thread
LONG_GAME = 2_000  # events or log entries
LONG_EVENTS_IN_MEMORY = 200_000  # of all long games, so that they never crowd out usual ones
ADDRESS_SHARE = 0.4  # of either kind of memory, which the tables that one address uses may take
TABLES_READ_AT_ONCE, TABLES_READ_PER_ADDRESS = 4, 2

# Log entries per table, by kind, so that too many of one kind never block another.
MOVES_PER_TABLE = 20_000
OTHER_ENTRIES_PER_KIND = 2_000
