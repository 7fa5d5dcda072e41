-- ?1 servers and ?2 members. In server 1, ?3 of them have finished ?4 games, a second apart up to ?5, with the moves ?6.
-- ?7 and ?8 name this month and this week.

WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
INSERT INTO servers (id, last_number) SELECT i, iif(i = 1, ?4, 0) FROM n;

WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?2)
INSERT INTO members (id, user_id) SELECT i, 1000000 + i FROM n;

INSERT INTO players (server_id, member_id, name) SELECT 1, id, 'Player' FROM members WHERE id <= ?3;

WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?4)
INSERT INTO games (server_id, number, dark, light, size, opening, clock, started_at, moves, state, ended_at, ending, winner, tally)
SELECT 1, i, 1 + i % ?3, 1 + (i + 1 + i * i / 7 % (?3 - 1)) % ?3, '8x8', 'free', 86400000, ?5 - 1000 * ?4, ?6,
    'over', ?5 - 1000 * (?4 - i), 'last_jump', iif(i * i / 3 % 2, 'dark', 'light'), 'counted'
FROM n;

INSERT INTO places (game_id, server_id, number, channel_id, is_open) SELECT id, 1, number, 100000, FALSE FROM games;

WITH results(member, won) AS (SELECT dark, winner = 'dark' FROM games UNION ALL SELECT light, winner = 'light' FROM games),
    periods(period) AS (VALUES ('all'), (?7), (?8))
INSERT INTO standings (server_id, period, member_id, wins, losses, rating, deviation, provisional, played_at)
SELECT 1, period, member, wins, losses, 1000 + 1000.0 * wins / (wins + losses), 70, FALSE, ?5
FROM periods, (SELECT member, sum(won) AS wins, sum(NOT won) AS losses FROM results GROUP BY member);
