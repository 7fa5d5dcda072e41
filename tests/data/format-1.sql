-- Rows as the first format holds them: Kai has beaten Lani, and their second game is running.
INSERT INTO servers (id, last_number) VALUES (10, 2);
INSERT INTO members (id, user_id) VALUES (1, 101), (2, 102);
INSERT INTO players VALUES (10, 1, 'Kai'), (10, 2, 'Lani');
INSERT INTO games (server_id, number, channel_id, dark, light, size, opening, clock, started_at, moves, revision, state, ended_at, ending, winner, tally)
VALUES (10, 1, 20, 1, 2, '4x4', 'free', 86400000, 1736910000000, 'a1 a4 a3-a1 c2-a2 a1-a3 c4-c2 c1-a1', 8, 'over', 1736910060000, 'last_jump', 'dark', 'counted');
INSERT INTO games (server_id, number, channel_id, dark, light, size, opening, clock, started_at, moves, revision)
VALUES (10, 2, 20, 1, 2, '8x8', 'free', 86400000, 1736920000000, 'd4 e4 b4-d4 e6-e4', 4);
INSERT INTO standings VALUES (10, 'all', 1, 1, 0), (10, 'all', 2, 0, 1);
