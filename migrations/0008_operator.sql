-- What the bot that last ran says of itself, for `konane status` and `konane doctor`.
CREATE TABLE presence (
    id             INTEGER PRIMARY KEY CHECK (id = 1),
    version        TEXT NOT NULL DEFAULT '',
    is_connected   INTEGER NOT NULL DEFAULT 0,
    servers        INTEGER NOT NULL DEFAULT 0,
    -- Posts that have failed for a passing reason, and are being tried again.
    posts_retrying INTEGER NOT NULL DEFAULT 0,
    -- Why the latest automatic backup failed, if it did.
    backup_failure TEXT,
    -- When this database was made, if the bot was already in servers then.
    made_anew_at   INTEGER
) STRICT;
INSERT INTO presence (id) VALUES (1);
