//! The invariant that standings, crosstables and titles agree with the results, worked out a second way in SQL.

use sqlx::sqlite::SqliteConnection;
use sqlx::{AssertSqlSafe, query_as, query_scalar};

use crate::fake::Fake;
use crate::scene::NOA;

/// Each pairing with its members, its ruling if it has one, and the latest game of its pair.
const PAIRINGS: &str = "WITH seated AS (
        SELECT t.id AS tournament, format, progress, p.value ->> 'state' AS state, p.value ->> 'round' AS round,
            progress ->> format('$.entrants[%d].member', p.value ->> '$.seats[0]') AS dark,
            progress ->> format('$.entrants[%d].member', p.value ->> '$.seats[1]') AS light,
            p.value ->> '$.seats[0]' NOT NULL AND p.value ->> '$.seats[1]' NOT NULL AS is_pair,
            iif(p.value ->> '$.state.decided[0]' NOT NULL,
                progress ->> format('$.entrants[%d].member', p.value ->> '$.state.decided[0]'), NULL) AS awarded_to
        FROM tournaments t, json_each(progress, '$.pairings') p),
    pairings AS (
        SELECT s.*, g.id AS game, tally, iif(winner = 'dark', g.dark, g.light) AS won_by FROM seated s
        LEFT JOIN games g ON is_pair AND g.winner NOT NULL
            AND g.id = (SELECT max(id) FROM games WHERE (tournament_id, round, dark, light) = (tournament, s.round, s.dark, s.light)))";

/// Each row is a fault.
const FAULTS: &str = r#",
    results AS (
        SELECT server_id, dark AS member_id, winner = 'dark' AS won FROM games WHERE tally = 'counted'
        UNION ALL SELECT server_id, light, winner = 'light' FROM games WHERE tally = 'counted'),
    counted AS (
        SELECT server_id, member_id, sum(won), sum(NOT won) FROM results JOIN players USING (server_id, member_id) GROUP BY 1, 2),
    listed AS (SELECT server_id, member_id, wins, losses FROM standings WHERE period = 'all')
    SELECT 'not on the leaderboard: ' || member_id FROM (SELECT * FROM counted EXCEPT SELECT * FROM listed)
    UNION ALL SELECT 'wrong on the leaderboard: ' || member_id FROM (SELECT * FROM listed EXCEPT SELECT * FROM counted)
    UNION ALL SELECT 'paired twice in ' || tournament FROM pairings WHERE is_pair
        AND (format != 'swiss' OR state = 'played' AND tally != 'walkover' OR state LIKE '%organiser%')
        GROUP BY tournament, min(dark, light), max(dark, light) HAVING count(*) > 1
    UNION ALL SELECT 'played twice: game ' || id FROM games WHERE tournament_id AND winner NOT NULL
        GROUP BY tournament_id, round, min(dark, light), max(dark, light) HAVING count(*) > 1
    UNION ALL SELECT 'a ruling contradicts game ' || game FROM pairings
        WHERE tally != 'annulled' AND state != 'played' AND awarded_to IS NOT won_by
            AND progress NOT LIKE '%"early"%' AND progress ->> 'stage' != 'cancelled'
    UNION ALL SELECT 'did not win season ' || season || ': ' || member_id FROM titles t WHERE season NOT NULL
        AND member_id NOT IN (SELECT member_id FROM standings WHERE server_id = t.server_id AND period = 's' || season AND wins > 0
            AND wins = (SELECT max(wins) FROM standings WHERE server_id = t.server_id AND period = 's' || season))"#;

/// Outside a knockout, each named player's points in tournament ?1.
const POINTS: &str = " SELECT name, (
        SELECT count(*) FROM pairings WHERE tournament = ?1
            AND member_id = iif(state = 'played', iif(tally = 'annulled', NULL, won_by), awarded_to)
            AND (is_pair OR format = 'swiss'))
    FROM players WHERE server_id = (SELECT server_id FROM tournaments WHERE id = ?1)
        AND member_id IN (SELECT value ->> 'member' FROM tournaments t, json_each(progress, '$.entrants') WHERE t.id = ?1)";

/// The bot has to be running, and at rest.
pub async fn assert_agree_with_results(fake: &Fake, db: &mut SqliteConnection) {
    let faults: Vec<String> = query_scalar(AssertSqlSafe([PAIRINGS, FAULTS].concat()))
        .fetch_all(&mut *db)
        .await
        .unwrap();
    assert_eq!(faults, [""; 0]);

    let started = "SELECT id, number, channel_id, format = 'knockout' FROM tournaments WHERE progress ->> 'round' > 0";
    let started: Vec<(i64, i64, u64, bool)> = query_as(started).fetch_all(&mut *db).await.unwrap();
    for (id, number, channel, is_knockout) in started {
        let rows = crosstable(fake, channel, number).await;
        let row_of = |name: &str| rows.iter().find(|row| row[1] == name).unwrap();
        if !is_knockout {
            let points = query_as(AssertSqlSafe([PAIRINGS, POINTS].concat())).bind(id);
            let points: Vec<(String, u32)> = points.fetch_all(&mut *db).await.unwrap();
            for (name, points) in points {
                assert_eq!(
                    row_of(&name).iter().nth_back(5),
                    Some(&points.to_string()),
                    "{name} in {rows:?}"
                );
            }
        }
        let champions = "SELECT name FROM titles JOIN players USING (server_id, member_id) WHERE tournament_id = ?";
        let champions: Vec<String> = query_scalar(champions)
            .bind(id)
            .fetch_all(&mut *db)
            .await
            .unwrap();
        for name in champions {
            assert_eq!(
                row_of(&name).iter().nth_back(4).unwrap(),
                "1",
                "{name} in {rows:?}"
            );
        }
    }
}

/// Each row ends with the points, the place, three tie-breaks and whether the player withdrew.
async fn crosstable(fake: &Fake, channel: u64, number: i64) -> Vec<Vec<String>> {
    let asked = fake.state().command(
        channel,
        NOA,
        &format!("tournament show tournament:{number}"),
        &[],
    );
    let file = fake.answer(asked).await.unwrap().files.pop().unwrap();
    let text = String::from_utf8(file.bytes.to_vec()).unwrap();
    text.lines()
        .map(|line| line.split(',').map(str::to_owned).collect())
        .collect()
}
