-- Set for a position from the member's own game.
ALTER TABLE attempts ADD COLUMN practice TEXT NOT NULL DEFAULT 'null';

-- Mistakes that a member did not put right at the first try, and when each comes back.
CREATE TABLE missed_positions (
    member_id INTEGER NOT NULL REFERENCES members,
    position  TEXT NOT NULL,
    practice  TEXT NOT NULL,
    due_at    INTEGER NOT NULL,
    PRIMARY KEY (member_id, position)
) STRICT, WITHOUT ROWID;

ALTER TABLE analyses ADD COLUMN is_question INTEGER NOT NULL DEFAULT 0;

-- To see the solution is a wrong move, and any wrong move now costs the streak.
UPDATE members SET puzzling = json_remove(puzzling, '$.revealed_day');
