-- Ratings, settings, preferences, puzzles and reviews.

ALTER TABLE standings ADD COLUMN rating      REAL NOT NULL DEFAULT 1500;
ALTER TABLE standings ADD COLUMN deviation   REAL NOT NULL DEFAULT 350;
ALTER TABLE standings ADD COLUMN volatility  REAL NOT NULL DEFAULT 0.06;
ALTER TABLE standings ADD COLUMN provisional INTEGER NOT NULL DEFAULT 1;
ALTER TABLE standings ADD COLUMN streak      INTEGER NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN played_at   INTEGER NOT NULL DEFAULT 0;
CREATE INDEX standings_by_rating ON standings (server_id, period, provisional, rating DESC, member_id);

-- JSON, for a rated game: dark's rating before and after, then light's.
ALTER TABLE games ADD COLUMN ratings TEXT;

-- `results` grows whenever a result is written or voided; `recount` asks for the standings to be rebuilt from the games.
ALTER TABLE servers ADD COLUMN results INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN recount INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET recount = 1;

-- JSON, in which a missing field has its default.
ALTER TABLE servers ADD COLUMN settings    TEXT NOT NULL DEFAULT '{}';
ALTER TABLE members ADD COLUMN preferences TEXT NOT NULL DEFAULT '{}';
ALTER TABLE members ADD COLUMN puzzling    TEXT NOT NULL DEFAULT '{}';

ALTER TABLE players ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
CREATE INDEX hidden_players ON players (server_id, member_id) WHERE hidden;

CREATE TABLE daily_puzzles (
    day      INTEGER PRIMARY KEY,
    position TEXT NOT NULL
) STRICT;

-- The puzzle that a member has open. Each step is a new row, so the id also tells stale controls.
CREATE TABLE attempts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    member_id  INTEGER NOT NULL UNIQUE REFERENCES members,
    difficulty TEXT NOT NULL,
    day        INTEGER,
    position   TEXT NOT NULL
) STRICT;

CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    notes   TEXT NOT NULL
) STRICT;
