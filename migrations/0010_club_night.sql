ALTER TABLE tournaments ADD COLUMN rounds         INTEGER;
ALTER TABLE tournaments ADD COLUMN over_the_board INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET schedule = json_set(schedule, '$.by_weekday', json('false'), '$.empty_editions', 0, '$.remind_at',
    iif(progress ->> 'stage' = 'open' AND schedule ->> 'first' NOT NULL, schedule ->> 'starts_at' - 900000, NULL));
UPDATE tournaments SET wake_at = min(wake_at, schedule ->> 'remind_at') WHERE schedule ->> 'remind_at' NOT NULL;
UPDATE tournaments SET progress = json_set(progress, '$.is_continued', json('true')) WHERE is_over;

-- The tie-breaks have changed, and must take no title away.
UPDATE tournaments SET progress = json_set(progress, '$.entrants', json((
    SELECT json_group_array(json_set(e.value, '$.keeps_title', json(iif(EXISTS (
        SELECT 1 FROM titles WHERE tournament_id = tournaments.id AND member_id = e.value ->> 'member'), 'true', 'false')))
        ORDER BY e.key)
    FROM json_each(progress, '$.entrants') e)));

-- Two who were paired for a forfeit can be paired again, so a pair no longer names one game.
ALTER TABLE games ADD COLUMN round INTEGER;
UPDATE games SET round = (
    SELECT p.value ->> 'round' FROM tournaments t, json_each(t.progress, '$.pairings') p
    WHERE t.id = tournament_id
        AND dark = t.progress ->> format('$.entrants[%d].member', p.value ->> '$.seats[0]') AND p.value ->> '$.seats[0]' NOT NULL
        AND light = t.progress ->> format('$.entrants[%d].member', p.value ->> '$.seats[1]') AND p.value ->> '$.seats[1]' NOT NULL)
WHERE tournament_id NOT NULL;

-- A check-in that ended used to start the clock. Such a game goes on as if both had come.
UPDATE games SET attendance = json_set(attendance, '$.check_in.here', json('[true,true]')) WHERE attendance ->> '$.check_in.waited_out';
UPDATE games SET attendance = json_remove(attendance, '$.check_in.waited_out') WHERE attendance ->> '$.check_in' NOT NULL;

CREATE INDEX open_places_by_parent ON places (parent_id) WHERE is_open AND parent_id NOT NULL;

-- For pictures that cannot draw a member's name, and to tell two of one name apart.
ALTER TABLE members ADD COLUMN username TEXT;

-- Who has been given the champion's role, and for which contest.
CREATE TABLE role_holders (
    server_id     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    member_id     INTEGER NOT NULL REFERENCES members,
    role_id       INTEGER NOT NULL,
    tournament_id INTEGER,
    season        INTEGER,
    PRIMARY KEY (server_id, member_id)
) STRICT, WITHOUT ROWID;
