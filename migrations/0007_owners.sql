-- One owner for each fact: the clock, each place's delivery, and the result. One queue for all that is owed.

-- The side to move, for the rest of this file. It matters only for games from the full board.
CREATE TEMP TABLE turns (game_id INTEGER PRIMARY KEY, to_move TEXT, mover INTEGER);
INSERT INTO turns
SELECT id, iif(plies % 2, 'light', 'dark'), plies % 2 FROM (
    SELECT id, length(moves) - length(replace(moves, ' ', '')) + (moves != '') + coalesce(start LIKE '% l', 0) AS plies
    FROM games
);

-- JSON: what has become of the current turn here.
ALTER TABLE places ADD COLUMN delivery TEXT NOT NULL DEFAULT '{}';
-- When a deadline, a retry or a reminder next falls due here.
ALTER TABLE places ADD COLUMN wake_at INTEGER;
-- Whether its side has brought the game to another place.
ALTER TABLE places ADD COLUMN is_vacated INTEGER NOT NULL DEFAULT 0;

UPDATE places SET wake_at = g.wake_at, delivery = json_object(
    'revision', g.revision,
    'shown', iif(shown = g.revision OR g.deadline NOT NULL, 0, NULL),
    'boards_posted', max(coalesce(turn ->> 'boards_posted', 0), g.deadline NOT NULL),
    'up_since', iif(g.deadline NOT NULL, coalesce(turn ->> 'board_posted_at', 0), NULL),
    'vanished', json(iif(turn ->> 'vanished' NOT NULL,
        json_object('count', turn ->> '$.vanished[0]', 'since', turn ->> '$.vanished[1]'), NULL)),
    'cut_off', json(iif(stuck_since NOT NULL,
        json_object('since', stuck_since, 'retry_at', coalesce(turn ->> 'retry_at', stuck_since)), NULL)),
    'nudge_at', turn ->> 'nudge_at',
    'warned', json(coalesce(turn -> 'warned', 'false')),
    'early', json(iif(turn ->> 'early' NOT NULL AND side IS NULL,
        json_object('message', turn ->> '$.early[0]', 'changed', turn ->> '$.early[0]', 'play', turn ->> '$.early[1]'), NULL)),
    'rejections', json(coalesce(turn -> 'refusals', '[0,0]')),
    'last_rejected', coalesce(turn ->> 'answered', 0))
FROM games g JOIN turns ON turns.game_id = g.id
WHERE g.id = places.game_id AND state = 'running' AND coalesce(side = to_move, TRUE);

-- The place of the side that is waiting. A board that was refused there, and never tried again, is tried now.
UPDATE places SET wake_at = 0, delivery = json_object(
    'revision', g.revision,
    'boards_posted', iif(shown = g.revision, 1, 0),
    'cut_off', json(iif(
        shown = g.revision OR EXISTS (SELECT 1 FROM errands e WHERE e.game_id = g.id AND e.ordinal = places.ordinal),
        NULL,
        json_object('since', coalesce((SELECT connected_at FROM uptime), 0), 'retry_at', 0))))
FROM games g JOIN turns ON turns.game_id = g.id
WHERE g.id = places.game_id AND state = 'running' AND side != to_move;

ALTER TABLE places DROP COLUMN shown;
CREATE INDEX places_by_wake ON places (wake_at) WHERE wake_at IS NOT NULL;

-- 'challenge', 'seek', 'tournament' or 'computer'.
ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT 'challenge';
-- JSON: both sides' time, and what is being counted down.
ALTER TABLE games ADD COLUMN clock_state TEXT NOT NULL DEFAULT '{}';
-- JSON: when each side last acted, and who has checked in.
ALTER TABLE games ADD COLUMN attendance TEXT NOT NULL DEFAULT '{}';
-- Whether an organiser has made `winner` the side that lost on the board.
ALTER TABLE games ADD COLUMN overruled INTEGER NOT NULL DEFAULT 0;

-- A tournament's game that one player gave up before both had jumped is won by the other.
UPDATE games SET ending = 'resignation', tally = 'walkover', winner = iif(turn ->> '$.resigned[0]', 'light', 'dark')
WHERE tournament_id NOT NULL AND ending = 'early_resignation';
UPDATE games SET ending = 'time', tally = 'walkover', winner = iif(mover, 'dark', 'light') FROM turns
WHERE turns.game_id = games.id AND tournament_id NOT NULL AND ending = 'early_timeout'
    AND coalesce(turn ->> format('$.check_in.here[%d]', 1 - mover), TRUE);

-- A rematch on offer between places is a challenge, as any other rematch is.
INSERT INTO challenges (server_id, channel_id, author, opponent, size, opening, clock, increment, color, rematch_of, created_at, expires_at)
SELECT p.server_id, p.channel_id, iif(side = 'dark', dark, light), iif(side = 'dark', light, dark), size, opening, clock, increment,
    iif(side = 'dark', 'light', 'dark'), g.id, ended_at, turn ->> '$.rematch_offer[1]'
FROM games g JOIN places p ON p.game_id = g.id AND side = turn ->> '$.rematch_offer[0]'
WHERE NOT rematched;

UPDATE games SET
    origin = CASE WHEN tournament_id NOT NULL THEN 'tournament' WHEN level NOT NULL THEN 'computer'
        WHEN turn ->> 'sought' THEN 'seek' ELSE 'challenge' END,
    attendance = json_object('acted_at', json(coalesce(turn -> 'acted_at', '[0,0]')), 'check_in', turn -> 'check_in'),
    clock_state = json_object(
        'left', json((
            SELECT json_group_array(json(iif(ms NOT NULL, json_object('secs', ms / 1000, 'nanos', ms % 1000 * 1000000), NULL)))
            FROM (SELECT turn ->> '$.banks[0]' AS ms UNION ALL SELECT turn ->> '$.banks[1]'))),
        'running', json(CASE
            WHEN stuck_since NOT NULL THEN json_array(
                json_object('grace', json_object('side', to_move)),
                json_object('since', stuck_since, 'deadline', stuck_since + 3 * 86400000))
            WHEN deadline NOT NULL THEN json_array(
                json(iif(NOT turn ->> '$.check_in.waited_out' AND turn ->> '$.check_in.here' != '[true,true]',
                    '"check_in"',
                    json_object('turn', json_object('side', to_move, 'shown', coalesce(turn ->> 'clock_board', 0))))),
                json_object('since', max(timer_start, coalesce(turn ->> 'refunded_until', 0)), 'deadline', deadline))
        END)),
    turn = json_object(
        'after', coalesce(turn ->> 'after', 0),
        'offers', json(replace(coalesce(turn -> 'offers', '[]'), '"plea":', '"kind":')))
FROM turns WHERE turns.game_id = games.id;

DROP TABLE turns;
DROP INDEX games_by_wake;
ALTER TABLE games DROP COLUMN wake_at;
ALTER TABLE games DROP COLUMN timer_start;
ALTER TABLE games DROP COLUMN deadline;
ALTER TABLE games DROP COLUMN stuck_since;

-- What is owed, in order: written with the change that caused it, and deleted once done.
-- A job is for one place of a game, at a `revision`, or else for a channel.
CREATE TABLE jobs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id    INTEGER,
    ordinal    INTEGER,
    revision   INTEGER,
    server_id  INTEGER REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER,
    queued_at  INTEGER,
    task       TEXT NOT NULL,
    nonce      TEXT NOT NULL DEFAULT (lower(hex(randomblob(10)))),
    -- When it was first refused, and when it is to be tried again.
    refused_at INTEGER,
    retry_at   INTEGER,
    FOREIGN KEY (game_id, ordinal) REFERENCES places ON DELETE CASCADE,
    CHECK ((game_id IS NULL) != (channel_id IS NULL))
) STRICT;
CREATE INDEX jobs_by_place ON jobs (game_id, ordinal);

-- An announcement keeps its id, by which it is found if it was posted just before the upgrade.
INSERT INTO sqlite_sequence SELECT 'jobs', seq FROM sqlite_sequence WHERE name = 'announcements';
INSERT INTO jobs (id, server_id, channel_id, queued_at, task, nonce)
SELECT id, server_id, channel_id, queued_at, task, nonce FROM announcements;

-- Format 2 held a notice as finished text. A move that is owed one is read from the channel again, and answered afresh.
UPDATE places SET delivery = json_set(delivery, '$.last_rejected', reply_to - 1)
FROM (SELECT game_id, min(task ->> '$.notice.reply_to') AS reply_to FROM errands GROUP BY game_id) owed
WHERE owed.game_id = places.game_id AND reply_to NOT NULL;
INSERT INTO jobs (game_id, ordinal, revision, task, nonce)
SELECT game_id, ordinal, revision, task, nonce FROM errands JOIN places USING (game_id, ordinal)
WHERE task -> 'notice' IS NULL ORDER BY id;

-- The bot's messages that are to be deleted. One that is not yet due waits for a board of its game,
-- which has to be later than `revision` if it has one.
CREATE TABLE deletions (
    message_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    game_id    INTEGER REFERENCES games ON DELETE CASCADE,
    is_due     INTEGER NOT NULL,
    revision   INTEGER,
    refused_at INTEGER,
    retry_at   INTEGER
) STRICT;
CREATE INDEX deletions_by_game ON deletions (game_id);
CREATE INDEX deletions_by_channel ON deletions (channel_id);
CREATE INDEX deletions_by_retry ON deletions (retry_at) WHERE retry_at IS NOT NULL;
INSERT INTO deletions (message_id, channel_id, game_id, is_due, revision)
SELECT message_id, channel_id, game_id, revision IS NULL, nullif(revision, -1) FROM litter;

DROP TRIGGER place_deleted;
DROP TABLE errands;
DROP TABLE announcements;
DROP TABLE litter;
CREATE TRIGGER place_deleted AFTER DELETE ON places BEGIN
    DELETE FROM deletions WHERE game_id = old.game_id AND channel_id = old.channel_id;
END;

-- Each pairing, with the latest game of its pair if that has a winner.
CREATE TEMP TABLE pairings AS
SELECT t.id AS tournament_id, p.key AS position, p.value AS pairing, g.id AS game_id, g.tally,
    p.value ->> '$.state.decided[1]' AS basis,
    iif(p.value ->> '$.state.decided[0]' = p.value ->> '$.seats[0]', 'dark', 'light') AS scorer
FROM tournaments t JOIN json_each(t.progress, '$.pairings') p
LEFT JOIN games g ON g.winner NOT NULL AND g.id = (
    SELECT max(id) FROM games WHERE tournament_id = t.id
        AND dark = t.progress ->> format('$.entrants[%d].member', p.value ->> '$.seats[0]')
        AND light = t.progress ->> format('$.entrants[%d].member', p.value ->> '$.seats[1]'));
CREATE INDEX pairings_in_order ON pairings (tournament_id, position);

-- A result that an organiser reversed is reversed in its game too, and the standings follow.
UPDATE games SET winner = scorer, overruled = TRUE FROM pairings
WHERE game_id = games.id AND basis = 'organiser' AND winner != scorer;
UPDATE servers SET recount = TRUE WHERE id IN (SELECT server_id FROM games WHERE overruled);

-- A pairing no longer holds a copy of its game's result.
UPDATE tournaments SET progress = json_set(progress, '$.pairings', json((
    SELECT json_group_array(json(iif(
        basis LIKE '{"game"%' OR (basis = 'organiser' AND tally != 'annulled') OR (basis = 'void' AND tally = 'annulled'),
        json_set(pairing, '$.state', 'played'), pairing)) ORDER BY position)
    FROM pairings WHERE tournament_id = tournaments.id)));
UPDATE tournaments SET wake_at = 0 WHERE id IN (SELECT tournament_id FROM pairings WHERE tally = 'annulled');
DROP TABLE pairings;

-- Where its champions were announced, and whether one of its results has been corrected since.
ALTER TABLE seasons ADD COLUMN channel_id   INTEGER;
ALTER TABLE seasons ADD COLUMN is_corrected INTEGER NOT NULL DEFAULT 0;
UPDATE seasons SET is_corrected = TRUE WHERE (server_id, number) IN (
    SELECT server_id, (SELECT max(number) FROM seasons s WHERE s.server_id = g.server_id AND s.started_at < g.ended_at)
    FROM games g WHERE tally = 'annulled' OR overruled);
UPDATE servers SET recount = TRUE WHERE id IN (SELECT server_id FROM seasons WHERE is_corrected);

-- A title is a tournament's or a season's, and takes its name from there.
ALTER TABLE titles ADD COLUMN season INTEGER;
UPDATE titles SET season = (SELECT number FROM seasons s WHERE s.server_id = titles.server_id AND s.name = titles.name)
WHERE tournament_id IS NULL;
ALTER TABLE titles DROP COLUMN name;
CREATE INDEX titles_by_server ON titles (server_id);

-- Format 2 saved a default clock as it was typed, which could be the label of a suggestion.
UPDATE servers SET settings = json_set(settings, '$.clock', trim(replace(settings ->> 'clock', 'a move', '')))
WHERE settings ->> 'clock' LIKE '%a move%';

-- The language of the member's own Discord, for the boards of their games against the computer.
ALTER TABLE members ADD COLUMN locale TEXT;
