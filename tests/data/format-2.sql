-- Format 2, as release 0.1.0 (767ad4a) wrote it against the fake Discord until it was killed. Never edit the rows.
-- Server 10's games: 1 rated and reviewed, 2 struck, 3 voided, 4 against a forgotten member, 5 won by a hidden one,
-- 6 running with a takeback offer, an early move and refusals, 7 set aside, 8 called off, 9 owed a board and a deletion,
-- 10 owed a notice, 11 owed the computer's move. Server 11's one game is owed its thread.
-- Also: settings saved as they were typed, preferences, an open challenge, a daily puzzle and two open puzzles.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO _sqlx_migrations VALUES(1,'games','2026-12-25 21:55:19',1,X'8843f021a76a17a7ec4063bfb95ecb7e91b4ca7cd1afee1a0055de2959f2583aaf3dc830f9e79f9a90eb190e68237fbd',7615661);
INSERT INTO _sqlx_migrations VALUES(2,'club','2026-12-25 21:55:19',1,X'14342d2483e92f09d37311ca076422be49334ceec9eaabb638fa41f4a287d19bf48d4c2171d07306d98b66cc6da03710',4888760);
CREATE TABLE servers (
    id          INTEGER PRIMARY KEY,
    last_number INTEGER NOT NULL DEFAULT 0,
    removed_at  INTEGER
, results INTEGER NOT NULL DEFAULT 0, recount INTEGER NOT NULL DEFAULT 0, settings    TEXT NOT NULL DEFAULT '{}') STRICT;
INSERT INTO servers VALUES(10,11,NULL,6,0,'{"channels":[20,21,26],"threads":false,"keep_boards":false,"size":"9 by 8","opening":"traditional","clock":"5 minutes a move"}');
INSERT INTO servers VALUES(11,1,NULL,0,0,'{"channels":[],"threads":true,"keep_boards":true,"size":null,"opening":null,"clock":null}');
CREATE TABLE members (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER UNIQUE
, preferences TEXT NOT NULL DEFAULT '{}', puzzling    TEXT NOT NULL DEFAULT '{}') STRICT;
INSERT INTO members VALUES(1,101,'{}','{}');
INSERT INTO members VALUES(2,102,'{}','{}');
INSERT INTO members VALUES(3,103,'{"no_challenges":true,"no_pings":true,"text_boards":true,"high_contrast":true}','{"solved":1,"last_day":20812,"streak":1}');
INSERT INTO members VALUES(4,NULL,'{}','{}');
INSERT INTO members VALUES(5,104,'{}','{}');
CREATE TABLE players (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    member_id INTEGER NOT NULL REFERENCES members,
    name      TEXT NOT NULL, hidden INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, member_id)
) STRICT, WITHOUT ROWID;
INSERT INTO players VALUES(10,1,'Kai',0);
INSERT INTO players VALUES(10,2,'Lani',0);
INSERT INTO players VALUES(10,3,'Noa',0);
INSERT INTO players VALUES(10,5,'Moderator',1);
INSERT INTO players VALUES(11,1,'Kai',0);
INSERT INTO players VALUES(11,2,'Lani',0);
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
    tally       TEXT, ratings TEXT,
    UNIQUE (server_id, number),
    CHECK ((level IS NULL) = (dark IS NOT NULL AND light IS NOT NULL)),
    CHECK ((state = 'over') = (ended_at IS NOT NULL))
) STRICT;
INSERT INTO games VALUES(1,10,1,20,1,2,NULL,'4x4','free',86400000,1798235720592,'a1 a4 a3-a1 c2-a2 a1-a3 c4-c2 c1-a1',8,'over','{"after":1586140325833867264,"answered":0,"early":null,"refusals":[0,0],"acted_at":[1798235722742,1798235722440],"nudge_at":null,"warned":false,"offers":[]}',0,0,1586140325909364736,NULL,NULL,NULL,NULL,1798235722742,'last_jump','dark','counted','[{"before":1500.0,"after":1662.3108939062977},{"before":1500.0,"after":1337.6891060937023}]');
INSERT INTO games VALUES(2,10,2,20,2,1,NULL,'4x4','free',86400000,1798235723813,'a1 a4 a3-a1 c2-a2 a1-a3 c4-c2 c1-a1',8,'over','{"after":1586140339213697024,"answered":0,"early":null,"refusals":[0,0],"acted_at":[1798235725932,1798235725630],"nudge_at":null,"warned":false,"offers":[]}',0,0,1586140339230474240,NULL,NULL,NULL,NULL,1798235725932,'last_jump','dark','annulled',NULL);
INSERT INTO games VALUES(3,10,3,20,1,3,NULL,'6x6','traditional',86400000,1798235726854,'',1,'over','{"after":1586140343080845312,"answered":0,"early":null,"refusals":[0,0],"acted_at":[0,1798235726854],"nudge_at":null,"warned":false,"offers":[]}',0,0,1586140344418828288,NULL,NULL,NULL,NULL,1798235727160,'moderator',NULL,NULL,NULL);
INSERT INTO games VALUES(4,10,4,20,1,4,NULL,'4x4','free',86400000,1798235727794,'a1 a4 a3-a1 c2-a2 a1-a3 c4-c2 c1-a1',8,'over','{"after":1586140356007690240,"answered":0,"early":null,"refusals":[0,0],"acted_at":[1798235729936,1798235729634],"nudge_at":null,"warned":false,"offers":[]}',0,0,1586140356074799104,NULL,NULL,NULL,NULL,1798235729936,'last_jump','dark','counted','[{"before":1662.3108939062977,"after":1750.5421098017523},{"before":1500.0,"after":1383.3580792733678}]');
INSERT INTO games VALUES(5,10,5,20,5,2,NULL,'8x8','free',86400000,1798235731214,'d4 e4 b4-d4 e6-e4',5,'over','{"after":1586140366472478720,"answered":0,"early":null,"refusals":[0,0],"acted_at":[1798235732129,1798235732430],"nudge_at":null,"warned":false,"offers":[]}',0,0,1586140369047781376,NULL,NULL,NULL,NULL,1798235733041,'resignation','dark','counted','[{"before":1500.0,"after":1616.6419207266322},{"before":1337.6891060937023,"after":1249.4578901982477}]');
INSERT INTO games VALUES(6,10,6,20,1,2,NULL,'8x8','free',86400000,1798235733971,'d4 e4 b4-d4 e6-e4',4,'running','{"after":1586140378015203328,"answered":1586140381844602880,"early":[1586140381844602880,"c6-e6"],"refusals":[1,1],"acted_at":[1798235734881,1798235735183],"nudge_at":1798235855186,"warned":false,"offers":[{"plea":"takeback","by":2,"declined":false}]}',0,0,1586140378031980544,1798235735186,1798322135186,NULL,1798235855186,NULL,NULL,NULL,NULL,NULL);
INSERT INTO games VALUES(7,10,7,21,3,NULL,2,'6x6','free',1209600000,1798235736398,'c3 d3',3,'aside','{"after":1586140384403128320,"answered":0,"early":null,"refusals":[0,0],"acted_at":[1798235736706,1798235736710],"nudge_at":null,"warned":false,"offers":[]}',0,0,1586140387003596800,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO games VALUES(8,10,8,21,3,2,NULL,'4x4','free',86400000,1798235737322,'',1,'over','{"after":1586140386982625280,"answered":0,"early":null,"refusals":[0,0],"acted_at":[0,1798235737322],"nudge_at":null,"warned":false,"offers":[]}',0,0,1586140389641814016,NULL,NULL,NULL,NULL,1798235737932,'aborted',NULL,NULL,NULL);
INSERT INTO games VALUES(9,10,9,23,1,3,NULL,'4x4','free',86400000,1798235738574,'a1 a4',2,'running','{"after":1586140394872111104,"answered":0,"early":null,"refusals":[0,0],"acted_at":[1798235738902,1798235739202],"nudge_at":null,"warned":false,"offers":[]}',0,0,1586140393626402816,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO games VALUES(10,10,10,24,2,1,NULL,'4x4','free',86400000,1798235739830,'',0,'running','{"after":1586140397506134016,"answered":1586140398865088512,"early":null,"refusals":[1,0],"acted_at":[0,1798235739830],"nudge_at":null,"warned":false,"offers":[]}',0,0,1586140397602603008,1798235739853,1798322139853,NULL,1798300539853,NULL,NULL,NULL,NULL,NULL);
INSERT INTO games VALUES(11,10,11,25,1,NULL,6,'12x12','free',1209600000,1798235740455,'f6',1,'running','{"after":1586140428409765888,"answered":0,"early":null,"refusals":[0,0],"acted_at":[1798235747198,0],"nudge_at":null,"warned":false,"offers":[]}',0,0,1586140400370843648,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO games VALUES(12,11,1,22,1,2,NULL,'4x4','free',86400000,1798235741408,'',0,'running','{"after":1586140404124745728,"answered":0,"early":null,"refusals":[0,0],"acted_at":[0,1798235741408],"nudge_at":null,"warned":false,"offers":[]}',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO challenges VALUES(1,10,20,1,NULL,'4x4','free',86400000,'dark',NULL,1798235720258,1798322120258,'accepted');
INSERT INTO challenges VALUES(2,10,20,2,NULL,'4x4','free',86400000,'dark',NULL,1798235723504,1798322123504,'accepted');
INSERT INTO challenges VALUES(3,10,20,1,NULL,'6x6','traditional',86400000,'dark',NULL,1798235726542,1798322126542,'accepted');
INSERT INTO challenges VALUES(4,10,20,1,NULL,'4x4','free',86400000,'dark',NULL,1798235727473,1798322127473,'accepted');
INSERT INTO challenges VALUES(5,10,20,5,NULL,'8x8','free',86400000,'dark',NULL,1798235730891,1798322130891,'accepted');
INSERT INTO challenges VALUES(6,10,20,1,NULL,'8x8','free',86400000,'dark',NULL,1798235733667,1798322133667,'accepted');
INSERT INTO challenges VALUES(7,10,21,3,NULL,'4x4','free',86400000,'dark',NULL,1798235737008,1798322137008,'accepted');
INSERT INTO challenges VALUES(8,10,23,1,NULL,'4x4','free',86400000,'dark',NULL,1798235738255,1798322138255,'accepted');
INSERT INTO challenges VALUES(9,10,24,2,NULL,'4x4','free',86400000,'dark',NULL,1798235739506,1798322139506,'accepted');
INSERT INTO challenges VALUES(10,11,22,1,NULL,'4x4','free',86400000,'dark',NULL,1798235741095,1798322141095,'accepted');
INSERT INTO challenges VALUES(11,10,26,3,2,'9x8','traditional',7200000,'light',NULL,1798235746575,1798322146575,NULL);
CREATE TABLE errands (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    task     TEXT NOT NULL,
    nonce    TEXT NOT NULL DEFAULT (lower(hex(randomblob(10))))
) STRICT;
INSERT INTO errands VALUES(48,9,2,'"board"','9f88cba9f310cb3309ad');
INSERT INTO errands VALUES(50,10,0,'{"notice":{"text":"Not played: the stone on a2 is light, not yours. You can remove `a1`, `a3`, `b2`, `b4`, `c1`, `c3` and 2 more.","reply_to":1586140398865088512}}','73945304fdd0dfaceb23');
INSERT INTO errands VALUES(52,12,0,'"thread"','e939d0874f7c3f40029c');
INSERT INTO errands VALUES(53,12,0,'"board"','b760a4c83d4d8502e2a8');
INSERT INTO errands VALUES(54,11,1,'"think"','96fc913b1f8e077fc123');
CREATE TABLE litter (
    message_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision   INTEGER
) STRICT;
INSERT INTO litter VALUES(1586140380586311680,20,6,4);
INSERT INTO litter VALUES(1586140381865574400,20,6,4);
INSERT INTO litter VALUES(1586140392317779968,23,9,NULL);
CREATE TABLE standings (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    period    TEXT NOT NULL,
    member_id INTEGER NOT NULL REFERENCES members,
    wins      INTEGER NOT NULL,
    losses    INTEGER NOT NULL, rating      REAL NOT NULL DEFAULT 1500, deviation   REAL NOT NULL DEFAULT 350, volatility  REAL NOT NULL DEFAULT 0.06, provisional INTEGER NOT NULL DEFAULT 1, streak      INTEGER NOT NULL DEFAULT 0, played_at   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, period, member_id)
) STRICT, WITHOUT ROWID;
INSERT INTO standings VALUES(10,'2026-12',1,2,0,1750.5421098017523036,256.34516998314427383,0.059999052127923432897,1,2,1798235729936);
INSERT INTO standings VALUES(10,'2026-12',2,0,2,1249.4578901982476964,256.34516998314427383,0.059999052127923432897,1,-2,1798235733041);
INSERT INTO standings VALUES(10,'2026-12',5,1,0,1616.6419207266321791,286.92720667234573284,0.059999277078063059653,1,1,1798235733041);
INSERT INTO standings VALUES(10,'all',1,2,0,1750.5421098017523036,256.34516998314427383,0.059999052127923432897,1,2,1798235729936);
INSERT INTO standings VALUES(10,'all',2,0,2,1249.4578901982476964,256.34516998314427383,0.059999052127923432897,1,-2,1798235733041);
INSERT INTO standings VALUES(10,'all',5,1,0,1616.6419207266321791,286.92720667234573284,0.059999277078063059653,1,1,1798235733041);
INSERT INTO standings VALUES(10,'w2973',1,2,0,1750.5421098017523036,256.34516998314427383,0.059999052127923432897,1,2,1798235729936);
INSERT INTO standings VALUES(10,'w2973',2,0,2,1249.4578901982476964,256.34516998314427383,0.059999052127923432897,1,-2,1798235733041);
INSERT INTO standings VALUES(10,'w2973',5,1,0,1616.6419207266321791,286.92720667234573284,0.059999277078063059653,1,1,1798235733041);
CREATE TABLE uptime (
    id           INTEGER PRIMARY KEY CHECK (id = 1),
    connected_at INTEGER NOT NULL
) STRICT;
INSERT INTO uptime VALUES(1,1798235720200);
CREATE TABLE daily_puzzles (
    day      INTEGER PRIMARY KEY,
    position TEXT NOT NULL
) STRICT;
INSERT INTO daily_puzzles VALUES(20812,'..o.ox/x...../o....x/....../....o./xox.xo l');
CREATE TABLE attempts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    member_id  INTEGER NOT NULL UNIQUE REFERENCES members,
    difficulty TEXT NOT NULL,
    day        INTEGER,
    position   TEXT NOT NULL
) STRICT;
INSERT INTO attempts VALUES(1,10,1,'easy',NULL,'o..x../x.x..o/o...../.oxoxo/o...../xox.x. d');
INSERT INTO attempts VALUES(5,10,2,'medium',20812,'..o.ox/x...../o....x/....../....o./xox.xo l');
CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    notes   TEXT NOT NULL
) STRICT;
INSERT INTO reviews VALUES(1,'[["lost","b2"],["won","a4"],["lost","a3-a1"],["won","c4-a4"],["won","a1-a3"],["lost","c4-a4"],["won","c1-a1"],["lost",null]]');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('members',5);
INSERT INTO sqlite_sequence VALUES('challenges',11);
INSERT INTO sqlite_sequence VALUES('games',12);
INSERT INTO sqlite_sequence VALUES('errands',54);
INSERT INTO sqlite_sequence VALUES('attempts',5);
CREATE INDEX players_by_member ON players (member_id);
CREATE INDEX games_by_dark ON games (dark, server_id, ended_at);
CREATE INDEX games_by_light ON games (light, server_id, ended_at);
CREATE INDEX running_by_channel ON games (channel_id) WHERE state = 'running';
CREATE INDEX running_by_server ON games (server_id) WHERE state = 'running';
CREATE INDEX games_by_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX challenges_by_author ON challenges (author, server_id);
CREATE INDEX errands_by_game ON errands (game_id);
CREATE INDEX litter_by_game ON litter (game_id);
CREATE INDEX standings_by_wins ON standings (server_id, period, wins DESC, losses, member_id);
CREATE INDEX standings_by_rating ON standings (server_id, period, provisional, rating DESC, member_id);
CREATE INDEX hidden_players ON players (server_id, member_id) WHERE hidden;
COMMIT;
