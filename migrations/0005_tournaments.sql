-- Clocks with a bank, friendly games, tournaments, seasons, and a server's own calendar.

-- With an increment, `clock` is a bank for the whole game.
ALTER TABLE games      ADD COLUMN increment INTEGER;
ALTER TABLE challenges ADD COLUMN increment INTEGER;
ALTER TABLE games      ADD COLUMN friendly  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN friendly  INTEGER NOT NULL DEFAULT 0;

-- Until when a result counts towards its pair's daily limits. NULL is the next midnight in UTC.
ALTER TABLE games ADD COLUMN day_ends INTEGER;
CREATE INDEX results_in_order ON games (server_id, ended_at) WHERE tally IN ('counted', 'too_many_forfeits');

CREATE TABLE tournaments (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    parent_id  INTEGER,
    organiser  INTEGER NOT NULL REFERENCES members,
    name       TEXT NOT NULL,
    format     TEXT NOT NULL,
    size       TEXT NOT NULL,
    opening    TEXT NOT NULL,
    clock      INTEGER NOT NULL,
    increment  INTEGER,
    -- JSON.
    schedule   TEXT NOT NULL,
    progress   TEXT NOT NULL,
    is_over    INTEGER NOT NULL DEFAULT 0,
    -- Its card, and later its standings.
    message_id INTEGER,
    wake_at    INTEGER,
    -- All the time for which the bot has been away since it was made.
    downtime   INTEGER NOT NULL DEFAULT 0,
    UNIQUE (server_id, number)
) STRICT;
CREATE INDEX tournaments_by_wake ON tournaments (wake_at) WHERE wake_at IS NOT NULL;

ALTER TABLE games ADD COLUMN tournament_id INTEGER;
CREATE INDEX games_by_tournament ON games (tournament_id) WHERE tournament_id IS NOT NULL;

-- Its standings' period is 's' and its number.
CREATE TABLE seasons (
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    PRIMARY KEY (server_id, number)
) STRICT;

-- Without a tournament, it is a season's.
CREATE TABLE titles (
    id            INTEGER PRIMARY KEY,
    server_id     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    member_id     INTEGER NOT NULL REFERENCES members,
    tournament_id INTEGER,
    name          TEXT NOT NULL
) STRICT;
CREATE INDEX titles_by_member ON titles (member_id);

-- Posts that belong to no game, in order for each channel.
CREATE TABLE announcements (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    task       TEXT NOT NULL,
    queued_at  INTEGER NOT NULL,
    nonce      TEXT NOT NULL DEFAULT (lower(hex(randomblob(10))))
) STRICT;

-- When to post the puzzle of the day, and the last day for which that was done.
ALTER TABLE servers ADD COLUMN puzzle_at  INTEGER;
ALTER TABLE servers ADD COLUMN puzzle_day INTEGER NOT NULL DEFAULT 0;
CREATE INDEX servers_by_puzzle ON servers (puzzle_at) WHERE puzzle_at IS NOT NULL;

CREATE TABLE daily_solves (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    member_id INTEGER NOT NULL REFERENCES members,
    UNIQUE (server_id, day, member_id)
) STRICT;
