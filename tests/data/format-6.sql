-- Format 6, as the binary of 228e092 wrote it against the fake Discord until it was killed. Never edit the rows.
-- Server 10's seasons: Winter, won by game 1; Spring, whose one game 2 was struck; and Summer, under way.
-- Its tournaments: 1 a knockout whose final was reversed by the organiser, 2 a Swiss in its second round after an early
-- resignation, 3 a fast round robin at its check-in, 4 open until a set time, 5 owed its card.
-- Its games: 10 against server 11, 11 against a blocked member, 12 with a rematch on offer to a direct message, 13 whose
-- board and deletion were refused, 14 owed a board and a deletion, 15 owed a rejection, 16 with a bank in mid-turn.
-- Also: a game against the computer in a direct message, a seek and an open challenge.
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
INSERT INTO _sqlx_migrations VALUES(1,'games','2026-12-29 16:01:43',1,X'8843f021a76a17a7ec4063bfb95ecb7e91b4ca7cd1afee1a0055de2959f2583aaf3dc830f9e79f9a90eb190e68237fbd',2448873);
INSERT INTO _sqlx_migrations VALUES(2,'club','2026-12-29 16:01:43',1,X'14342d2483e92f09d37311ca076422be49334ceec9eaabb638fa41f4a287d19bf48d4c2171d07306d98b66cc6da03710',6821611);
INSERT INTO _sqlx_migrations VALUES(3,'recovery','2026-12-29 16:01:43',1,X'3392da3f4ef61848d2650049897958da1ecda1669d2058dd62e7e6b00f91eca59e9e052a57d1e1587c6188ab040dc811',3081385);
INSERT INTO _sqlx_migrations VALUES(4,'study','2026-12-29 16:01:43',1,X'eb353dff08f3bc2282942891fa9a2af3a73b4a02288ccd60c31e0b693a06c7f337739c22dd82bbb3560c441e28ac8e66',3273959);
INSERT INTO _sqlx_migrations VALUES(5,'tournaments','2026-12-29 16:01:43',1,X'ca94ad33f940436327fc9dd2ffdb6940ec88ff36fa636cec218429bdb5cd406313af6f1df0957c816da173378edd996e',6850010);
INSERT INTO _sqlx_migrations VALUES(6,'places','2026-12-29 16:01:43',1,X'35bcca3b5fe9a8b97a8f4c5640b7800387049da4b134d9e6947e37d59fd2de0dd3e5b482f6049f39cea126e103391cc9',12885590);
CREATE TABLE servers (
    id          INTEGER PRIMARY KEY,
    last_number INTEGER NOT NULL DEFAULT 0,
    removed_at  INTEGER
, results INTEGER NOT NULL DEFAULT 0, recount INTEGER NOT NULL DEFAULT 0, settings    TEXT NOT NULL DEFAULT '{}', puzzle_at  INTEGER, puzzle_day INTEGER NOT NULL DEFAULT 0, locale   TEXT) STRICT;
INSERT INTO servers VALUES(-7000103,1,NULL,0,0,'{}',NULL,0,'en');
INSERT INTO servers VALUES(-7000102,1,NULL,0,0,'{}',NULL,0,'en');
INSERT INTO servers VALUES(-7000101,1,NULL,0,0,'{}',NULL,0,'en');
INSERT INTO servers VALUES(0,3,NULL,2,0,'{}',NULL,0,NULL);
INSERT INTO servers VALUES(10,16,NULL,9,0,'{}',NULL,0,'en');
INSERT INTO servers VALUES(11,1,NULL,0,0,'{}',NULL,0,'en');
CREATE TABLE members (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER UNIQUE
, preferences TEXT NOT NULL DEFAULT '{}', puzzling    TEXT NOT NULL DEFAULT '{}', returns_from INTEGER, lesson   INTEGER, has_sought INTEGER NOT NULL DEFAULT 0, language TEXT) STRICT;
INSERT INTO members VALUES(1,101,'{}','{}',NULL,NULL,1,NULL);
INSERT INTO members VALUES(2,102,'{}','{}',NULL,NULL,1,NULL);
INSERT INTO members VALUES(3,103,'{}','{}',NULL,NULL,1,NULL);
INSERT INTO members VALUES(4,104,'{}','{}',NULL,NULL,1,NULL);
INSERT INTO members VALUES(5,105,'{}','{}',NULL,NULL,1,NULL);
CREATE TABLE players (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    member_id INTEGER NOT NULL REFERENCES members,
    name      TEXT NOT NULL, hidden INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, member_id)
) STRICT, WITHOUT ROWID;
INSERT INTO players VALUES(-7000103,3,'Noa',0);
INSERT INTO players VALUES(-7000102,2,'Lani',0);
INSERT INTO players VALUES(-7000101,1,'Kai',0);
INSERT INTO players VALUES(0,1,'Kai',0);
INSERT INTO players VALUES(0,2,'Lani',0);
INSERT INTO players VALUES(0,3,'Noa',0);
INSERT INTO players VALUES(0,4,'Moderator',0);
INSERT INTO players VALUES(0,5,'Manager',0);
INSERT INTO players VALUES(10,1,'Kai',0);
INSERT INTO players VALUES(10,2,'Lani',0);
INSERT INTO players VALUES(10,3,'Noa',0);
INSERT INTO players VALUES(10,4,'Moderator',0);
INSERT INTO players VALUES(10,5,'Manager',0);
INSERT INTO players VALUES(11,5,'Manager',0);
CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id   INTEGER NOT NULL REFERENCES servers,
    number      INTEGER NOT NULL,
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
    timer_start INTEGER,
    deadline    INTEGER,
    stuck_since INTEGER,
    wake_at     INTEGER,
    ended_at    INTEGER,
    ending      TEXT,
    winner      TEXT,
    tally       TEXT, ratings TEXT, began_after INTEGER NOT NULL DEFAULT 0, start TEXT, increment INTEGER, friendly  INTEGER NOT NULL DEFAULT 0, day_ends INTEGER, tournament_id INTEGER,
    UNIQUE (server_id, number),
    CHECK ((level IS NULL) = (dark IS NOT NULL AND light IS NOT NULL)),
    CHECK ((state = 'over') = (ended_at IS NOT NULL))
) STRICT;
INSERT INTO games VALUES(1,10,1,1,2,NULL,'4x4','free',86400000,1798560103976,'a1 a4 a3-a1 c2-a2 a1-a3 c4-c2 c1-a1',8,'over','{"after":1587500886890905600,"answered":0,"early":null,"refusals":[0,0],"nudge_at":1798560225802,"warned":false,"offers":[],"retry_at":null,"boards_posted":1,"board_posted_at":1798560105802,"refunded_until":0,"vanished":null,"clock_board":1587500886995763200,"rematch_offer":null,"acted_at":[1798560105776,1798560105525],"banks":[null,null],"check_in":null,"resigned":[false,false],"sought":false}',0,0,NULL,NULL,NULL,NULL,1798560105776,'last_jump','dark','counted','[{"before":1500.0,"after":1662.3108939062977},{"before":1500.0,"after":1337.6891060937023}]',1587500879332769793,NULL,NULL,0,1798588800000,NULL);
INSERT INTO games VALUES(2,10,2,3,1,NULL,'4x4','free',86400000,1798560106289,'a1 a4 a3-a1 c2-a2 a1-a3 c4-c2 c1-a1',8,'over','{"after":1587500896449724416,"answered":0,"early":null,"refusals":[0,0],"nudge_at":1798560228064,"warned":false,"offers":[],"retry_at":null,"boards_posted":1,"board_posted_at":1798560108064,"refunded_until":0,"vanished":null,"clock_board":1587500896487473152,"rematch_offer":null,"acted_at":[1798560108055,1798560107804],"banks":[null,null],"check_in":null,"resigned":[false,false],"sought":false}',0,0,NULL,NULL,NULL,NULL,1798560108055,'last_jump','dark','annulled',NULL,1587500889038389248,NULL,NULL,0,1798588800000,NULL);
INSERT INTO games VALUES(3,10,3,2,3,NULL,'4x4','free',86400000,1798560109852,'a1 a4 a3-a1 c2-a2 a1-a3 c4-c2 c1-a1',8,'over','{"after":1587500912413245440,"answered":0,"early":null,"refusals":[0,0],"nudge_at":1798560231874,"warned":false,"offers":[],"retry_at":null,"boards_posted":1,"board_posted_at":1798560111874,"refunded_until":0,"vanished":null,"clock_board":1587500912455188480,"rematch_offer":null,"acted_at":[1798560111861,1798560111610],"banks":[null,null],"check_in":null,"resigned":[false,false],"sought":false}',0,0,NULL,NULL,NULL,NULL,1798560111861,'last_jump','dark','counted','[{"before":1337.6891060937023,"after":1502.5491476857726},{"before":1500.0,"after":1268.115101004221}]',1587500903982694400,NULL,NULL,0,1798588800000,1);
INSERT INTO games VALUES(4,10,4,1,2,NULL,'4x4','free',86400000,1798560111881,'a1 a4 a3-a1 c2-a2 a1-a3 c4-c2 c1-a1',8,'over','{"after":1587500920847990784,"answered":0,"early":null,"refusals":[0,0],"nudge_at":1798560233886,"warned":false,"offers":[],"retry_at":null,"boards_posted":1,"board_posted_at":1798560113886,"refunded_until":0,"vanished":null,"clock_board":1587500920902516736,"rematch_offer":null,"acted_at":[1798560113872,1798560113621],"banks":[null,null],"check_in":null,"resigned":[false,false],"sought":false}',0,0,NULL,NULL,NULL,NULL,1798560113872,'last_jump','dark','counted','[{"before":1662.3108939062977,"after":1752.6758378716365},{"before":1502.5491476857726,"after":1428.2161452701603}]',1587500912488742912,NULL,NULL,0,1798588800000,1);
INSERT INTO games VALUES(5,10,5,1,2,NULL,'4x4','free',86400000,1798560115924,'a1 a4 a3-a1 c2-a2 a1-a3 c4-c2 c1-a1',8,'over','{"after":1587500937864282112,"answered":0,"early":null,"refusals":[0,0],"nudge_at":1798560237939,"warned":false,"offers":[],"retry_at":null,"boards_posted":1,"board_posted_at":1798560117939,"refunded_until":0,"vanished":null,"clock_board":1587500937902030848,"rematch_offer":null,"acted_at":[1798560117929,1798560117678],"banks":[null,null],"check_in":null,"resigned":[false,false],"sought":false}',0,0,NULL,NULL,NULL,NULL,1798560117929,'last_jump','dark','counted','[{"before":1752.6758378716365,"after":1795.9812187865236},{"before":1428.2161452701603,"after":1390.1748055467353}]',1587500929450508288,NULL,NULL,0,1798588800000,2);
INSERT INTO games VALUES(6,10,6,3,5,NULL,'4x4','free',86400000,1798560115933,'',1,'over','{"after":1587500929463091200,"answered":0,"early":null,"refusals":[0,0],"nudge_at":null,"warned":false,"offers":[],"retry_at":null,"boards_posted":1,"board_posted_at":1798560118445,"refunded_until":0,"vanished":null,"clock_board":1587500940028542976,"rematch_offer":null,"acted_at":[1798560115933,1798560118436],"banks":[null,null],"check_in":null,"resigned":[false,true],"sought":false}',0,0,NULL,NULL,NULL,NULL,1798560118436,'early_resignation',NULL,NULL,NULL,1587500929463091200,NULL,NULL,0,NULL,2);
INSERT INTO games VALUES(7,10,7,1,3,NULL,'4x4','free',86400000,1798560118449,'a1 a4',2,'running','{"after":1587500943165882368,"answered":0,"early":null,"refusals":[0,0],"nudge_at":1798560239199,"warned":false,"offers":[],"retry_at":null,"boards_posted":1,"board_posted_at":1798560119199,"refunded_until":0,"vanished":null,"clock_board":1587500943191048192,"rematch_offer":null,"acted_at":[1798560118941,1798560119193],"banks":[null,null],"check_in":null,"resigned":[false,false],"sought":false}',0,0,1798560119199,1798646519199,NULL,1798560239199,NULL,NULL,NULL,NULL,NULL,1587500940041125888,NULL,NULL,0,NULL,2);
INSERT INTO games VALUES(8,10,8,2,5,NULL,'4x4','free',86400000,1798560118456,'',0,'running','{"after":1587500940053708800,"answered":0,"early":null,"refusals":[0,0],"nudge_at":1798560238463,"warned":false,"offers":[],"retry_at":null,"boards_posted":1,"board_posted_at":1798560118463,"refunded_until":0,"vanished":null,"clock_board":1587500940104040448,"rematch_offer":null,"acted_at":[1798560118456,1798560118456],"banks":[null,null],"check_in":null,"resigned":[false,false],"sought":false}',0,0,1798560118463,1798646518463,NULL,1798560238463,NULL,NULL,NULL,NULL,NULL,1587500940053708800,NULL,NULL,0,NULL,2);
INSERT INTO games VALUES(9,10,9,2,3,NULL,'4x4','free',300000,1798560120477,'',0,'running','{"after":1587500948547174400,"answered":0,"early":null,"refusals":[0,0],"nudge_at":1798560240485,"warned":false,"offers":[],"retry_at":null,"boards_posted":1,"board_posted_at":1798560120485,"refunded_until":0,"vanished":null,"clock_board":1587500948580728832,"rematch_offer":null,"acted_at":[1798560120976,1798560120477],"banks":[null,null],"check_in":{"here":[true,false],"waited_out":false},"resigned":[false,false],"sought":false}',0,0,1798560120485,1798560420485,NULL,1798560240485,NULL,NULL,NULL,NULL,NULL,1587500948547174400,NULL,3000,0,NULL,3);
INSERT INTO games VALUES(10,0,1,3,5,NULL,'6x6','free',86400000,1798560121489,'c3 d3 a3-c3 f3-d3',4,'running','{"after":1587500957023862784,"answered":0,"early":null,"refusals":[0,0],"nudge_at":1798560242527,"warned":false,"offers":[],"retry_at":null,"boards_posted":1,"board_posted_at":1798560122527,"refunded_until":0,"vanished":null,"clock_board":1587500957149691904,"rematch_offer":null,"acted_at":[1798560122246,1798560122497],"banks":[null,null],"check_in":null,"resigned":[false,false],"sought":true}',0,0,1798560122527,1798646522527,NULL,1798560242527,NULL,NULL,NULL,NULL,NULL,1587500952787615744,NULL,NULL,0,NULL,NULL);
INSERT INTO games VALUES(11,0,2,2,1,NULL,'4x4','free',86400000,1798560123005,'a1 a4 a3-a1 c2-a2 a1-a3 c4-c2 c1-a1',8,'over','{"after":1587500966549127168,"answered":0,"early":null,"refusals":[0,0],"nudge_at":1798560244777,"warned":false,"offers":[],"retry_at":null,"boards_posted":1,"board_posted_at":1798560124777,"refunded_until":0,"vanished":null,"clock_board":1587500966586875904,"rematch_offer":null,"acted_at":[1798560124767,1798560124516],"banks":[null,null],"check_in":null,"resigned":[false,false],"sought":true}',0,0,NULL,NULL,NULL,NULL,1798560124767,'last_jump','dark','counted','[{"before":1500.0,"after":1662.3108939062977},{"before":1500.0,"after":1337.6891060937023}]',1587500959154569216,NULL,NULL,0,1798588800000,NULL);
INSERT INTO games VALUES(12,0,3,4,3,NULL,'4x4','free',86400000,1798560125786,'a1 a4 a3-a1 c2-a2 a1-a3 c4-c2 c1-a1',8,'over','{"after":1587500978209292288,"answered":0,"early":null,"refusals":[0,0],"nudge_at":1798560247560,"warned":false,"offers":[],"retry_at":null,"boards_posted":1,"board_posted_at":1798560127560,"refunded_until":0,"vanished":null,"clock_board":1587500978255429632,"rematch_offer":["dark",1798646527801],"acted_at":[1798560127548,1798560127297],"banks":[null,null],"check_in":null,"resigned":[false,false],"sought":true}',0,0,NULL,NULL,NULL,NULL,1798560127548,'last_jump','dark','counted','[{"before":1500.0,"after":1662.3108939062977},{"before":1500.0,"after":1337.6891060937023}]',1587500970818928640,NULL,NULL,0,1798588800000,NULL);
INSERT INTO games VALUES(13,-7000101,1,1,NULL,1,'6x6','free',1209600000,1798560128058,'',0,'running','{"after":1587500980344193024,"answered":0,"early":null,"refusals":[0,0],"nudge_at":1798560248067,"warned":false,"offers":[],"retry_at":null,"boards_posted":1,"board_posted_at":1798560128067,"refunded_until":0,"vanished":null,"clock_board":1587500980386136064,"rematch_offer":null,"acted_at":[1798560128058,0],"banks":[null,null],"check_in":null,"resigned":[false,false],"sought":false}',0,0,1798560128067,1799769728067,NULL,1798560248067,NULL,NULL,NULL,NULL,NULL,1587500980344193024,NULL,NULL,0,NULL,NULL);
INSERT INTO games VALUES(14,10,13,1,3,NULL,'6x6','free',3600000,1798560128831,'c3 d3 a3-c3 f3-d3 a1-a3',5,'running','{"after":1587500988904767488,"answered":0,"early":null,"refusals":[0,0],"nudge_at":null,"warned":false,"offers":[],"retry_at":1798560195142,"boards_posted":0,"board_posted_at":0,"refunded_until":0,"vanished":null,"clock_board":0,"rematch_offer":null,"acted_at":[1798560130098,1798560129847],"banks":[null,null],"check_in":null,"resigned":[false,false],"sought":false}',0,0,NULL,NULL,1798560130126,1798560195142,NULL,NULL,NULL,NULL,NULL,1587500983590584320,NULL,NULL,0,NULL,NULL);
INSERT INTO games VALUES(15,10,14,2,3,NULL,'6x6','free',86400000,1798560130355,'c3 d3 a3-c3 f3-d3 a1-a3',5,'running','{"after":1587501135013347328,"answered":0,"early":null,"refusals":[0,0],"nudge_at":null,"warned":false,"offers":[],"retry_at":null,"boards_posted":0,"board_posted_at":0,"refunded_until":0,"vanished":null,"clock_board":0,"rematch_offer":null,"acted_at":[1798560164933,1798560131370],"banks":[null,null],"check_in":null,"resigned":[false,false],"sought":false}',0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1587500989978509312,NULL,NULL,0,NULL,NULL);
INSERT INTO games VALUES(16,10,15,3,2,NULL,'6x6','free',86400000,1798560131626,'c3 d3 a3-c3 f3-d3',4,'running','{"after":1587500999558299648,"answered":1587501135013347329,"early":null,"refusals":[1,0],"nudge_at":1798560252643,"warned":false,"offers":[],"retry_at":null,"boards_posted":1,"board_posted_at":1798560132643,"refunded_until":0,"vanished":null,"clock_board":1587500999579271168,"rematch_offer":null,"acted_at":[1798560132387,1798560132638],"banks":[null,null],"check_in":null,"resigned":[false,false],"sought":false}',0,0,1798560132643,1798646532643,NULL,1798560252643,NULL,NULL,NULL,NULL,NULL,1587500995313664000,NULL,NULL,0,NULL,NULL);
INSERT INTO games VALUES(17,10,16,1,2,NULL,'6x6','free',300000,1798560133406,'c3 d3 a3-c3 f3-d3',4,'running','{"after":1587501048992366592,"answered":0,"early":null,"refusals":[0,0],"nudge_at":1798560264432,"warned":false,"offers":[{"plea":"takeback","by":2,"declined":false}],"retry_at":null,"boards_posted":1,"board_posted_at":1798560144432,"refunded_until":0,"vanished":null,"clock_board":1587501049025921024,"rematch_offer":null,"acted_at":[1798560134170,1798560144424],"banks":[305500,295506],"check_in":null,"resigned":[false,false],"sought":false}',0,0,1798560144432,1798560449932,NULL,1798560264432,NULL,NULL,NULL,NULL,NULL,1587501002779525120,NULL,3000,0,NULL,NULL);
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
, card_id INTEGER, start TEXT, increment INTEGER, friendly  INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO challenges VALUES(1,10,20,1,NULL,'4x4','free',86400000,'dark',NULL,1798560103972,1798646503972,'accepted',1587500879332769792,NULL,NULL,0);
INSERT INTO challenges VALUES(2,10,20,3,NULL,'4x4','free',86400000,'dark',NULL,1798560106284,1798646506284,'accepted',1587500889030000640,NULL,NULL,0);
INSERT INTO challenges VALUES(3,10,21,2,NULL,'5x5','free',86400000,NULL,NULL,1798560128571,1798646528571,NULL,1587500982508453888,NULL,NULL,0);
INSERT INTO challenges VALUES(4,10,28,1,NULL,'6x6','free',3600000,'dark',NULL,1798560128827,1798646528827,'accepted',1587500983582195712,NULL,NULL,0);
INSERT INTO challenges VALUES(5,10,29,2,NULL,'6x6','free',86400000,'dark',NULL,1798560130350,1798646530350,'accepted',1587500989970120704,NULL,NULL,0);
INSERT INTO challenges VALUES(6,10,30,3,NULL,'6x6','free',86400000,'dark',NULL,1798560131622,1798646531622,'accepted',1587500995305275392,NULL,NULL,0);
INSERT INTO challenges VALUES(7,10,20,1,NULL,'6x6','free',300000,'dark',NULL,1798560133402,1798561033402,'accepted',1587501002771136512,NULL,3000,0);
CREATE TABLE errands (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    task     TEXT NOT NULL,
    nonce    TEXT NOT NULL DEFAULT (lower(hex(randomblob(10))))
, ordinal INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO errands VALUES(115,15,5,'"board"','fd02b21d61c7eda48b65',0);
INSERT INTO errands VALUES(116,16,4,'{"rejected":{"reply_to":1587501135013347329,"why":{"illegal":{"rule":"slides","origin":"a1","position":"oxoxox/xoxoxo/oxoxox/..xo../oxoxox/xoxoxo d","opening":"free"}},"last":false}}','05708fb7650ecace21af',0);
CREATE TABLE litter (
    message_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision   INTEGER
) STRICT;
INSERT INTO litter VALUES(1587500979287228416,7000103,12,8);
INSERT INTO litter VALUES(1587500986832781312,28,14,-1);
INSERT INTO litter VALUES(1587500993208123392,29,15,NULL);
CREATE TABLE standings (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    period    TEXT NOT NULL,
    member_id INTEGER NOT NULL REFERENCES members,
    wins      INTEGER NOT NULL,
    losses    INTEGER NOT NULL, rating      REAL NOT NULL DEFAULT 1500, deviation   REAL NOT NULL DEFAULT 350, volatility  REAL NOT NULL DEFAULT 0.06, provisional INTEGER NOT NULL DEFAULT 1, streak      INTEGER NOT NULL DEFAULT 0, played_at   INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, period, member_id)
) STRICT, WITHOUT ROWID;
INSERT INTO standings VALUES(0,'2026-12',1,0,1,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,1,-1,1798560124767);
INSERT INTO standings VALUES(0,'2026-12',2,1,0,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,1,1,1798560124767);
INSERT INTO standings VALUES(0,'2026-12',3,0,1,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,1,-1,1798560127548);
INSERT INTO standings VALUES(0,'2026-12',4,1,0,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,1,1,1798560127548);
INSERT INTO standings VALUES(0,'all',1,0,1,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,1,-1,1798560124767);
INSERT INTO standings VALUES(0,'all',2,1,0,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,1,1,1798560124767);
INSERT INTO standings VALUES(0,'all',3,0,1,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,1,-1,1798560127548);
INSERT INTO standings VALUES(0,'all',4,1,0,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,1,1,1798560127548);
INSERT INTO standings VALUES(0,'w2974',1,0,1,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,1,-1,1798560124767);
INSERT INTO standings VALUES(0,'w2974',2,1,0,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,1,1,1798560124767);
INSERT INTO standings VALUES(0,'w2974',3,0,1,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,1,-1,1798560127548);
INSERT INTO standings VALUES(0,'w2974',4,1,0,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,1,1,1798560127548);
INSERT INTO standings VALUES(10,'2026-12',1,3,0,1795.981218786523641,226.82263246183950399,0.059997942984621542572,1,3,1798560117929);
INSERT INTO standings VALUES(10,'2026-12',2,1,3,1390.1748055467353424,211.89660419716150841,0.059998514966741217646,1,-2,1798560117929);
INSERT INTO standings VALUES(10,'2026-12',3,0,1,1268.11510100422106,286.92720976931991572,0.060000365571797248387,1,-1,1798560111861);
INSERT INTO standings VALUES(10,'all',1,3,0,1795.981218786523641,226.82263246183950399,0.059997942984621542572,1,3,1798560117929);
INSERT INTO standings VALUES(10,'all',2,1,3,1390.1748055467353424,211.89660419716150841,0.059998514966741217646,1,-2,1798560117929);
INSERT INTO standings VALUES(10,'all',3,0,1,1268.11510100422106,286.92720976931991572,0.060000365571797248387,1,-1,1798560111861);
INSERT INTO standings VALUES(10,'s1',1,1,0,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,1,1,1798560105776);
INSERT INTO standings VALUES(10,'s1',2,0,1,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,1,-1,1798560105776);
INSERT INTO standings VALUES(10,'s3',1,2,0,1795.981218786523641,226.82263246183950399,0.059997942984621542572,1,3,1798560117929);
INSERT INTO standings VALUES(10,'s3',2,1,2,1390.1748055467353424,211.89660419716150841,0.059998514966741217646,1,-2,1798560117929);
INSERT INTO standings VALUES(10,'s3',3,0,1,1268.11510100422106,286.92720976931991572,0.060000365571797248387,1,-1,1798560111861);
INSERT INTO standings VALUES(10,'w2974',1,3,0,1795.981218786523641,226.82263246183950399,0.059997942984621542572,1,3,1798560117929);
INSERT INTO standings VALUES(10,'w2974',2,1,3,1390.1748055467353424,211.89660419716150841,0.059998514966741217646,1,-2,1798560117929);
INSERT INTO standings VALUES(10,'w2974',3,0,1,1268.11510100422106,286.92720976931991572,0.060000365571797248387,1,-1,1798560111861);
CREATE TABLE uptime (
    id           INTEGER PRIMARY KEY CHECK (id = 1),
    connected_at INTEGER NOT NULL
) STRICT;
INSERT INTO uptime VALUES(1,1798560165141);
CREATE TABLE daily_puzzles (
    day      INTEGER PRIMARY KEY,
    position TEXT NOT NULL
) STRICT;
CREATE TABLE attempts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    member_id  INTEGER NOT NULL UNIQUE REFERENCES members,
    difficulty TEXT NOT NULL,
    day        INTEGER,
    position   TEXT NOT NULL
, moves    TEXT NOT NULL DEFAULT '', mistakes INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    notes   TEXT NOT NULL
, engine INTEGER NOT NULL DEFAULT 1) STRICT;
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
INSERT INTO tournaments VALUES(1,10,1,23,NULL,4,'Shield','knockout','4x4','free',86400000,NULL,'{"starts_at":1801152108820,"first":null,"repeat":null,"edition":1}','{"stage":"finished","entrants":[{"member":1,"withdrawal":null,"no_shows":0},{"member":3,"withdrawal":null,"no_shows":0},{"member":2,"withdrawal":null,"no_shows":0}],"pairings":[{"round":1,"seats":[0,null],"state":{"decided":[0,"bye"]},"replayed":false},{"round":1,"seats":[2,1],"state":{"decided":[2,{"game":3}]},"replayed":false},{"round":2,"seats":[0,2],"state":{"decided":[2,"organiser"]},"replayed":false}],"round":2,"started_at":1798560109844,"threads":true}',1,1587500912463577088,NULL,0);
INSERT INTO tournaments VALUES(2,10,2,24,NULL,4,'Open','swiss','4x4','free',86400000,NULL,'{"starts_at":1801152114633,"first":null,"repeat":null,"edition":1}','{"stage":"running","entrants":[{"member":1,"withdrawal":null,"no_shows":0},{"member":5,"withdrawal":null,"no_shows":0},{"member":2,"withdrawal":null,"no_shows":0},{"member":3,"withdrawal":null,"no_shows":0}],"pairings":[{"round":1,"seats":[0,2],"state":{"decided":[0,{"game":5}]},"replayed":false},{"round":1,"seats":[3,1],"state":{"decided":[3,"forfeit"]},"replayed":false},{"round":2,"seats":[0,3],"state":{"playing":7},"replayed":false},{"round":2,"seats":[2,1],"state":{"playing":8},"replayed":false}],"round":2,"started_at":1798560115915,"threads":true}',0,1587500940028542977,NULL,0);
INSERT INTO tournaments VALUES(3,10,3,25,NULL,4,'Blitz','round-robin','4x4','free',300000,3000,'{"starts_at":1801152119446,"first":null,"repeat":null,"edition":1}','{"stage":"running","entrants":[{"member":1,"withdrawal":null,"no_shows":0},{"member":2,"withdrawal":null,"no_shows":0},{"member":3,"withdrawal":null,"no_shows":0}],"pairings":[{"round":1,"seats":[0,null],"state":{"decided":[0,"bye"]},"replayed":false},{"round":1,"seats":[1,2],"state":{"playing":9},"replayed":false},{"round":2,"seats":[null,2],"state":{"decided":[2,"bye"]},"replayed":false},{"round":2,"seats":[0,1],"state":"scheduled","replayed":false},{"round":3,"seats":[1,null],"state":{"decided":[1,"bye"]},"replayed":false},{"round":3,"seats":[2,0],"state":"scheduled","replayed":false}],"round":1,"started_at":1798560120467,"threads":true}',0,1587500948534591488,NULL,0);
INSERT INTO tournaments VALUES(4,10,4,26,NULL,4,'Cup','knockout','4x4','free',86400000,NULL,'{"starts_at":1798570932891,"first":1798570932891,"repeat":null,"edition":1}','{"stage":"open","entrants":[{"member":1,"withdrawal":null,"no_shows":0}],"pairings":[],"round":0,"started_at":null,"threads":true}',0,1587501000632041472,1798570932891,0);
INSERT INTO tournaments VALUES(5,10,5,31,NULL,4,'Late','round-robin','8x8','free',86400000,NULL,'{"starts_at":1801152164936,"first":null,"repeat":null,"edition":1}','{"stage":"open","entrants":[],"pairings":[],"round":0,"started_at":null,"threads":true}',0,NULL,1801152164936,0);
CREATE TABLE seasons (
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    PRIMARY KEY (server_id, number)
) STRICT;
INSERT INTO seasons VALUES(10,1,'Winter',1798560103715);
INSERT INTO seasons VALUES(10,2,'Spring',1798560106028);
INSERT INTO seasons VALUES(10,3,'Summer',1798560108307);
CREATE TABLE titles (
    id            INTEGER PRIMARY KEY,
    server_id     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    member_id     INTEGER NOT NULL REFERENCES members,
    tournament_id INTEGER,
    name          TEXT NOT NULL
) STRICT;
INSERT INTO titles VALUES(1,10,1,NULL,'Winter');
INSERT INTO titles VALUES(2,10,3,NULL,'Spring');
INSERT INTO titles VALUES(3,10,2,1,'Shield');
CREATE TABLE announcements (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    task       TEXT NOT NULL,
    queued_at  INTEGER NOT NULL,
    nonce      TEXT NOT NULL DEFAULT (lower(hex(randomblob(10))))
) STRICT;
INSERT INTO announcements VALUES(32,10,31,'{"standings":5}',1798560164936,'8de4ac195ac67c928125');
CREATE TABLE daily_solves (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    member_id INTEGER NOT NULL REFERENCES members,
    UNIQUE (server_id, day, member_id)
) STRICT;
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
INSERT INTO places VALUES(1,0,NULL,10,1,20,NULL,1587500886995763200,8,0);
INSERT INTO places VALUES(2,0,NULL,10,2,20,NULL,1587500896487473152,8,0);
INSERT INTO places VALUES(3,0,NULL,10,3,1587500903982694400,23,1587500912455188480,8,0);
INSERT INTO places VALUES(4,0,NULL,10,4,1587500912488742912,23,1587500920902516736,8,0);
INSERT INTO places VALUES(5,0,NULL,10,5,1587500929450508288,24,1587500937902030848,8,0);
INSERT INTO places VALUES(6,0,NULL,10,6,1587500929463091200,24,1587500940028542976,1,0);
INSERT INTO places VALUES(7,0,NULL,10,7,1587500940041125888,24,1587500943191048192,2,1);
INSERT INTO places VALUES(8,0,NULL,10,8,1587500940053708800,24,1587500940104040448,0,1);
INSERT INTO places VALUES(9,0,NULL,10,9,1587500948547174400,25,1587500948580728832,0,1);
INSERT INTO places VALUES(10,0,'dark',10,10,21,NULL,1587500957149691904,4,1);
INSERT INTO places VALUES(10,1,'light',11,1,22,NULL,1587500957120331776,4,1);
INSERT INTO places VALUES(11,0,'dark',-7000102,1,7000102,NULL,1587500966574292992,8,0);
INSERT INTO places VALUES(11,1,'light',10,11,27,NULL,1587500966586875904,8,0);
INSERT INTO places VALUES(12,0,'dark',10,12,27,NULL,1587500978280595456,8,0);
INSERT INTO places VALUES(12,1,'light',-7000103,1,7000103,NULL,1587500978255429632,8,0);
INSERT INTO places VALUES(13,0,NULL,-7000101,1,7000101,NULL,1587500980386136064,0,1);
INSERT INTO places VALUES(14,0,NULL,10,13,28,NULL,1587500987889745920,4,1);
INSERT INTO places VALUES(15,0,NULL,10,14,29,NULL,1587500994265088000,4,1);
INSERT INTO places VALUES(16,0,NULL,10,15,30,NULL,1587500999579271168,4,1);
INSERT INTO places VALUES(17,0,NULL,10,16,20,NULL,1587501049025921024,4,1);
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
INSERT INTO seeks VALUES(4,5,10,20,NULL,'Manager','9x9',NULL,'172800s',1,1798646528314);
CREATE TABLE blocks (
    member_id INTEGER NOT NULL REFERENCES members,
    blocked   INTEGER NOT NULL REFERENCES members,
    PRIMARY KEY (member_id, blocked)
) STRICT, WITHOUT ROWID;
INSERT INTO blocks VALUES(1,2);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('members',5);
INSERT INTO sqlite_sequence VALUES('challenges',7);
INSERT INTO sqlite_sequence VALUES('games',17);
INSERT INTO sqlite_sequence VALUES('errands',116);
INSERT INTO sqlite_sequence VALUES('tournaments',5);
INSERT INTO sqlite_sequence VALUES('announcements',32);
INSERT INTO sqlite_sequence VALUES('seeks',4);
CREATE INDEX players_by_member ON players (member_id);
CREATE INDEX games_by_dark ON games (dark, server_id, ended_at);
CREATE INDEX games_by_light ON games (light, server_id, ended_at);
CREATE INDEX running_by_server ON games (server_id) WHERE state = 'running';
CREATE INDEX games_by_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX challenges_by_author ON challenges (author, server_id);
CREATE INDEX errands_by_game ON errands (game_id);
CREATE INDEX litter_by_game ON litter (game_id);
CREATE INDEX standings_by_wins ON standings (server_id, period, wins DESC, losses, member_id);
CREATE INDEX standings_by_rating ON standings (server_id, period, provisional, rating DESC, member_id);
CREATE INDEX hidden_players ON players (server_id, member_id) WHERE hidden;
CREATE INDEX cards_by_expiry ON challenges (expires_at) WHERE card_id IS NOT NULL AND answer IS NULL;
CREATE INDEX litter_by_channel ON litter (channel_id);
CREATE INDEX analyses_by_member ON analyses (member_id);
CREATE INDEX results_in_order ON games (server_id, ended_at) WHERE tally IN ('counted', 'too_many_forfeits');
CREATE INDEX tournaments_by_wake ON tournaments (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_by_tournament ON games (tournament_id) WHERE tournament_id IS NOT NULL;
CREATE INDEX titles_by_member ON titles (member_id);
CREATE INDEX servers_by_puzzle ON servers (puzzle_at) WHERE puzzle_at IS NOT NULL;
CREATE INDEX places_by_number ON places (server_id, number);
CREATE INDEX open_places_by_channel ON places (channel_id) WHERE is_open;
CREATE INDEX open_places_by_server ON places (server_id) WHERE is_open;
CREATE TRIGGER place_deleted AFTER DELETE ON places BEGIN
    DELETE FROM errands WHERE game_id = old.game_id AND ordinal = old.ordinal;
    DELETE FROM litter WHERE game_id = old.game_id AND channel_id = old.channel_id;
END;
CREATE INDEX seeks_by_server ON seeks (server_id);
CREATE INDEX lobby_by_clock ON seeks (clock, size) WHERE lobby;
COMMIT;
