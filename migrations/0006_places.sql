-- Where a game is shown, seeks, blocks and languages.
--
-- Server 0 holds the games between servers, with their players' names and standings.
-- A direct message is a server whose id is its channel's, negated.

-- A game has one place for both sides, or one for each. Its server is the one whose standings it counts in.
CREATE TABLE places (
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    ordinal    INTEGER NOT NULL DEFAULT 0,
    side       TEXT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    -- The channel that holds it, if it is a thread. Discord does not announce the threads of a channel that it deletes.
    parent_id  INTEGER,
    -- The live board, and the revision that it shows.
    board_id   INTEGER,
    shown      INTEGER,
    -- Whether the game has yet to end.
    is_open    INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (game_id, ordinal)
) STRICT, WITHOUT ROWID;
INSERT INTO places (game_id, server_id, number, channel_id, parent_id, board_id, is_open)
    SELECT id, server_id, number, channel_id, parent_id, board_id, ended_at IS NULL FROM games;
CREATE INDEX places_by_number ON places (server_id, number);
CREATE INDEX open_places_by_channel ON places (channel_id) WHERE is_open;
CREATE INDEX open_places_by_server ON places (server_id) WHERE is_open;

DROP INDEX running_by_channel;
DROP INDEX open_by_server;
ALTER TABLE games DROP COLUMN channel_id;
ALTER TABLE games DROP COLUMN parent_id;
ALTER TABLE games DROP COLUMN board_id;

-- Each place has a queue of its own, so that trouble in one holds up nothing in the other.
ALTER TABLE errands ADD COLUMN ordinal INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER place_deleted AFTER DELETE ON places BEGIN
    DELETE FROM errands WHERE game_id = old.game_id AND ordinal = old.ordinal;
    DELETE FROM litter WHERE game_id = old.game_id AND channel_id = old.channel_id;
END;

-- A term that is NULL fits anything.
CREATE TABLE seeks (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    member_id  INTEGER NOT NULL UNIQUE REFERENCES members,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    parent_id  INTEGER,
    name       TEXT NOT NULL,
    size       TEXT,
    opening    TEXT,
    clock      TEXT,
    -- Whether it reaches beyond its server.
    lobby      INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX seeks_by_server ON seeks (server_id);
CREATE INDEX lobby_by_clock ON seeks (clock, size) WHERE lobby;

CREATE TABLE blocks (
    member_id INTEGER NOT NULL REFERENCES members,
    blocked   INTEGER NOT NULL REFERENCES members,
    PRIMARY KEY (member_id, blocked)
) STRICT, WITHOUT ROWID;

-- Whether the member has been told what other servers see of them.
ALTER TABLE members ADD COLUMN has_sought INTEGER NOT NULL DEFAULT 0;

-- The language that Discord last gave for a server, and the one that a member has chosen.
ALTER TABLE servers ADD COLUMN locale   TEXT;
ALTER TABLE members ADD COLUMN language TEXT;
