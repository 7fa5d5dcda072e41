-- The game that each move typed in a direct message went to, if any. History is read again, and must go the same way.
CREATE TABLE typed_moves (
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    changed    INTEGER NOT NULL,
    game_id    INTEGER,
    PRIMARY KEY (server_id, message_id)
) STRICT, WITHOUT ROWID;

-- What each player has wished an opponent in another place.
ALTER TABLE games ADD COLUMN greetings TEXT NOT NULL DEFAULT '[]';
