-- A server's moderators hide and ban its members. The operator's bans are those of server 0.
CREATE TABLE sanctions (
    member_id  INTEGER NOT NULL REFERENCES members,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    kind       TEXT NOT NULL CHECK (kind IN ('hidden', 'banned')),
    -- For an operator's ban: the name that the member had, and whether their games have yet to be ended.
    name       TEXT,
    is_pending INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (member_id, server_id, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX sanctions_by_server ON sanctions (server_id, kind);
CREATE INDEX pending_bans ON sanctions (member_id) WHERE is_pending;
INSERT INTO sanctions (member_id, server_id, kind) SELECT member_id, server_id, 'hidden' FROM players WHERE hidden;
DROP INDEX hidden_players;
ALTER TABLE players DROP COLUMN hidden;
CREATE INDEX blocks_by_blocked ON blocks (blocked);

CREATE TABLE reports (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    reporter     INTEGER NOT NULL REFERENCES members,
    subject      INTEGER NOT NULL REFERENCES members,
    name         TEXT,
    -- JSON.
    earlier_names TEXT NOT NULL DEFAULT '[]',
    game_number  INTEGER NOT NULL,
    made_at      INTEGER NOT NULL,
    is_delivered INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX reports_by_reporter ON reports (reporter);
CREATE INDEX reports_by_subject ON reports (subject);

-- The display names that strangers have lately seen, so that a change of name is no escape from a report.
CREATE TABLE earlier_names (
    member_id   INTEGER NOT NULL REFERENCES members,
    name        TEXT NOT NULL,
    replaced_at INTEGER NOT NULL,
    PRIMARY KEY (member_id, name)
) STRICT, WITHOUT ROWID;

-- A member who was forgotten, for as long as a sanction, a block, a report or the daily limits need to know them again.
CREATE TABLE former_members (
    member_id   INTEGER PRIMARY KEY REFERENCES members,
    -- HMAC-SHA-256 of their Discord id, under the key in `erasures`.
    fingerprint BLOB NOT NULL,
    returned_as INTEGER REFERENCES members,
    limits_end  INTEGER NOT NULL
) STRICT;
CREATE INDEX former_members_by_fingerprint ON former_members (fingerprint);
CREATE INDEX former_members_by_return ON former_members (returned_as);

CREATE TABLE erasures (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    key     BLOB NOT NULL,
    -- How many have been made since the unused space in the file's pages was last cleared.
    unswept INTEGER NOT NULL
) STRICT;
INSERT INTO erasures VALUES (1, randomblob(32), (SELECT count(*) FROM members WHERE user_id IS NULL));

-- The pair's games and forfeits earlier that day, before one of them was forgotten. No link to those games is kept.
ALTER TABLE games ADD COLUMN carried_games    INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN carried_forfeits INTEGER NOT NULL DEFAULT 0;
-- Any later member used to be taken for a forgotten one, which cost true newcomers their wins.
UPDATE servers SET recount = TRUE WHERE id IN (
    SELECT server_id FROM members m JOIN games ON m.id IN (dark, light) WHERE returns_from NOT NULL AND tally = 'counted');
ALTER TABLE members DROP COLUMN returns_from;

-- The name that crosses servers is the one in server 0. A member who has one has agreed to that.
INSERT OR IGNORE INTO servers (id) SELECT 0 FROM seeks WHERE lobby;
INSERT OR IGNORE INTO players (server_id, member_id, name) SELECT 0, member_id, name FROM seeks WHERE lobby;
ALTER TABLE seeks DROP COLUMN name;
ALTER TABLE members DROP COLUMN has_sought;
