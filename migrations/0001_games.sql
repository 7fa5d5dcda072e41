-- Times are Unix milliseconds. Discord's ids are stored as signed 64-bit integers.

CREATE TABLE servers (
    id          INTEGER PRIMARY KEY,
    last_number INTEGER NOT NULL DEFAULT 0,
    removed_at  INTEGER
) STRICT;

-- Everything else refers to a member by this id of our own, so that user_id can be erased.
CREATE TABLE members (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER UNIQUE
) STRICT;

-- A member as one server knows them.
CREATE TABLE players (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    member_id INTEGER NOT NULL REFERENCES members,
    name      TEXT NOT NULL,
    PRIMARY KEY (server_id, member_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_member ON players (member_id);

CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id   INTEGER NOT NULL REFERENCES servers,
    number      INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    -- The seat without a member is the computer's, at `level`.
    dark        INTEGER REFERENCES members,
    light       INTEGER REFERENCES members,
    level       INTEGER,
    size        TEXT NOT NULL,
    opening     TEXT NOT NULL,
    clock       INTEGER NOT NULL,
    started_at  INTEGER NOT NULL,
    moves       TEXT NOT NULL DEFAULT '',
    revision    INTEGER NOT NULL DEFAULT 0,
    state       TEXT NOT NULL DEFAULT 'running' CHECK (state IN ('running', 'aside', 'over')),
    -- JSON: what the current turn has seen so far.
    turn        TEXT NOT NULL DEFAULT '{}',
    assisted    INTEGER NOT NULL DEFAULT 0,
    rematched   INTEGER NOT NULL DEFAULT 0,
    board_id    INTEGER,
    timer_start INTEGER,
    deadline    INTEGER,
    stuck_since INTEGER,
    wake_at     INTEGER,
    ended_at    INTEGER,
    ending      TEXT,
    winner      TEXT,
    tally       TEXT,
    UNIQUE (server_id, number),
    CHECK ((level IS NULL) = (dark IS NOT NULL AND light IS NOT NULL)),
    CHECK ((state = 'over') = (ended_at IS NOT NULL))
) STRICT;
CREATE INDEX games_by_dark ON games (dark, server_id, ended_at);
CREATE INDEX games_by_light ON games (light, server_id, ended_at);
CREATE INDEX running_by_channel ON games (channel_id) WHERE state = 'running';
CREATE INDEX running_by_server ON games (server_id) WHERE state = 'running';
CREATE INDEX games_by_wake ON games (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE challenges (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    author     INTEGER NOT NULL REFERENCES members,
    opponent   INTEGER REFERENCES members,
    size       TEXT NOT NULL,
    opening    TEXT NOT NULL,
    clock      INTEGER NOT NULL,
    color      TEXT,
    rematch_of INTEGER,
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    answer     TEXT
) STRICT;
CREATE INDEX challenges_by_author ON challenges (author, server_id);

-- What is owed for a game, in order: written with the change that caused it, deleted once done.
CREATE TABLE errands (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    task     TEXT NOT NULL,
    nonce    TEXT NOT NULL DEFAULT (lower(hex(randomblob(10))))
) STRICT;
CREATE INDEX errands_by_game ON errands (game_id);

-- Our messages that are to be deleted, once a board later than `revision` is up; at once if it is NULL.
CREATE TABLE litter (
    message_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision   INTEGER
) STRICT;
CREATE INDEX litter_by_game ON litter (game_id);

-- period is 'all', a week ('w2973', counted from 1970) or a month ('2026-12').
CREATE TABLE standings (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    period    TEXT NOT NULL,
    member_id INTEGER NOT NULL REFERENCES members,
    wins      INTEGER NOT NULL,
    losses    INTEGER NOT NULL,
    PRIMARY KEY (server_id, period, member_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_wins ON standings (server_id, period, wins DESC, losses, member_id);

-- The last moment at which the bot is known to have been connected.
CREATE TABLE uptime (
    id           INTEGER PRIMARY KEY CHECK (id = 1),
    connected_at INTEGER NOT NULL
) STRICT;
