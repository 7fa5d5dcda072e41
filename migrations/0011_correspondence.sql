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

-- Its public card, and when to look again for a seek that fits but was busy.
ALTER TABLE seeks ADD COLUMN card_id INTEGER;
ALTER TABLE seeks ADD COLUMN wake_at INTEGER;
UPDATE seeks SET wake_at = 0;
CREATE INDEX seeks_by_wake ON seeks (wake_at) WHERE wake_at NOT NULL;
CREATE INDEX seeks_by_expiry ON seeks (expires_at);

-- However a seek ends, its card goes.
CREATE TRIGGER card_goes_with_its_seek AFTER DELETE ON seeks WHEN old.card_id NOT NULL BEGIN
    REPLACE INTO deletions (message_id, channel_id, is_due, retry_at) VALUES (old.card_id, old.channel_id, TRUE, 0);
END;
