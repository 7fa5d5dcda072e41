-- Games from a position, analysis boards, puzzles with their whole line, and open lessons.

-- In notation. NULL is the full board.
ALTER TABLE games      ADD COLUMN start TEXT;
ALTER TABLE challenges ADD COLUMN start TEXT;

CREATE TABLE analyses (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    member_id INTEGER NOT NULL REFERENCES members,
    game_id   INTEGER,
    start     TEXT NOT NULL,
    opening   TEXT NOT NULL,
    main      TEXT NOT NULL,
    line      TEXT NOT NULL DEFAULT '',
    ply       INTEGER NOT NULL DEFAULT 0,
    engine    INTEGER NOT NULL DEFAULT 0,
    used_at   INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX analyses_by_member ON analyses (member_id);

-- `moves` have been played from `position`.
ALTER TABLE attempts ADD COLUMN moves    TEXT NOT NULL DEFAULT '';
ALTER TABLE attempts ADD COLUMN mistakes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members  ADD COLUMN lesson   INTEGER;

-- A review by an earlier engine is made again when it is next asked for.
ALTER TABLE reviews ADD COLUMN engine INTEGER NOT NULL DEFAULT 1;
