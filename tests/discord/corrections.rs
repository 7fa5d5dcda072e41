//! A result that is struck, brought back or overruled, and every table and title that follows it.

use insta::assert_snapshot;

use crate::fake::{Member, Message, Trouble};
use crate::scene::*;
use crate::tournaments::{FOUR, crosstable, dark_wins, live, play_out, started, tables};

fn last_seen(scene: &Scene) -> Message {
    scene
        .discord()
        .visible(CHANNEL)
        .next_back()
        .cloned()
        .unwrap()
}

async fn exported(scene: &Scene, name: &str) -> String {
    let files = scene.run(MANAGER, "admin export").await.files;
    String::from_utf8(
        files
            .into_iter()
            .find(|file| file.name == name)
            .unwrap()
            .bytes
            .to_vec(),
    )
    .unwrap()
}

/// A knockout of three whose final, game 2, is about to be played. Returns dark and light.
async fn before_the_final() -> (Scene, [Member; 2]) {
    let scene = started("format:knockout", &[KAI, LANI, NOA]).await;
    dark_wins(&scene, tables(&scene).await[0]).await;
    let finalists = tables(&scene).await[0].1;
    (scene, finalists)
}

#[tokio::test]
async fn a_past_seasons_title_follows_its_results_and_each_change_is_announced() {
    let mut scene = Scene::new().await;
    scene.run(MANAGER, "admin season name:Winter").await;
    for (winner, loser) in [(KAI, LANI), (KAI, LANI), (NOA, LANI)] {
        scene.beat(winner, loser).await;
    }
    scene.run(MANAGER, "admin season name:Spring").await;
    scene.channel = ANNEX;
    for line in [
        "game:1",
        "game:2",
        "game:3 undo:true",
        "game:2 undo:true",
        "game:1 undo:true",
    ] {
        scene.run(MANAGER, &format!("admin void {line}")).await;
        if line == "game:2" {
            scene.tap(NOA, &last_seen(&scene), "Leaderboard").await;
            let profiles = async {
                scene.run(KAI, "profile").await.lacks("Winter");
                scene.run(NOA, "profile").await.says("🏆 Winter");
            };
            scene.briefly("the profiles agree", profiles).await;
        }
    }
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn undoing_a_void_leaves_every_table_as_it_was() {
    let scene = started("", &FOUR).await;
    play_out(&scene).await;
    let tables = async || {
        [
            crosstable(&scene).await,
            exported(&scene, "standings.csv").await,
            exported(&scene, "games.csv").await,
        ]
    };
    let before = tables().await;
    scene.run(MANAGER, "admin void game:1").await;
    assert!(
        tables()
            .await
            .iter()
            .zip(&before)
            .all(|(now, before)| now != before)
    );
    scene
        .run(MANAGER, "admin void game:1 undo:true")
        .await
        .says("counts again");
    assert_eq!(tables().await, before);
}

#[tokio::test]
async fn a_struck_final_crowns_nobody_until_it_is_brought_back() {
    // Whichever seed wins it.
    for is_upset in [false, true] {
        let (mut scene, [dark, light]) = before_the_final().await;
        let [winner, loser] = if is_upset {
            [light, dark]
        } else {
            [dark, light]
        };
        scene.channel = tables(&scene).await[0].0;
        scene.play([dark, light], &SHORT_GAME[..4]).await;
        scene.resign(loser).await;
        scene.run(MANAGER, "admin void game:2").await;
        last_seen(&scene)
            .says("has been corrected")
            .says("without a winner");
        for finalist in [winner, loser] {
            scene.run(finalist, "profile").await.lacks("🏆");
        }
        scene.run(MANAGER, "admin void game:2 undo:true").await;
        last_seen(&scene).says(&format!("🏆 {} wins", mention(winner)));
        scene.run(winner, "profile").await.says("🏆");
    }
}

#[tokio::test]
async fn a_struck_semi_final_leaves_the_final_and_its_champion_standing() {
    let (scene, [dark, _]) = before_the_final().await;
    play_out(&scene).await;
    let before = scene.discord().posted.len();
    scene.run(MANAGER, "admin void game:1").await;
    scene.run(dark, "profile").await.says("🏆");
    assert_eq!(scene.discord().posted.len(), before);
}

#[tokio::test]
async fn an_organisers_reversal_reaches_the_leaderboard_the_ratings_the_exports_and_the_title() {
    let (scene, [dark, light]) = before_the_final().await;
    play_out(&scene).await;
    let as_played = exported(&scene, "games.csv").await;
    scene
        .run(
            MODERATOR,
            &format!("tournament result winner:{} loser:{}", light.id, dark.id),
        )
        .await;
    last_seen(&scene)
        .says("has been corrected")
        .says(&format!("🏆 {} wins", mention(light)));
    scene
        .run(light, "profile")
        .await
        .says("🏆")
        .says("2 won, 0 lost");
    scene
        .run(dark, "profile")
        .await
        .lacks("🏆")
        .says("0 won, 1 lost");
    let games = exported(&scene, "games.csv").await;
    let row: Vec<_> = games.lines().last().unwrap().split(',').collect();
    assert_eq!(row[5..8], ["light", "organiser", "true"]);
    assert!(row[8] < "1500" && row[9] > "1662", "{row:?}");
    assert!(
        exported(&scene, "records.txt")
            .await
            .contains("light wins by the organiser's ruling")
    );

    scene
        .run(
            MODERATOR,
            &format!("tournament result winner:{} loser:{}", dark.id, light.id),
        )
        .await;
    assert_eq!(exported(&scene, "games.csv").await, as_played);
}

#[tokio::test]
async fn a_tournaments_early_forfeit_says_who_has_the_point() {
    let (mut scene, [dark, light]) = before_the_final().await;
    scene.channel = tables(&scene).await[0].0;
    scene
        .run(dark, "resign")
        .await
        .says(&format!("**{}** will win", light.name));
    scene
        .resign(dark)
        .await
        .says(&format!("{} wins!", mention(light)))
        .says("counts in the tournament");
    live(&scene).await.says(&format!("**{}** · 🏆", light.name));
    scene
        .run(dark, "profile")
        .await
        .says("No games against members have counted");
}

#[tokio::test]
async fn a_champions_announcement_outlasts_a_brief_refusal() {
    let (mut scene, [dark, _]) = before_the_final().await;
    scene.discord().fail(
        &format!("/channels/{CHANNEL}/"),
        Trouble::Code(403, 50_013),
        u32::MAX,
    );
    play_out(&scene).await;
    scene.restart().await;
    scene.discord().faults.clear();
    for _ in 0..2 {
        scene.wait(MINUTE).await;
    }
    live(&scene).await.says("Final standings");
    let crowning = format!("🏆 {} wins", mention(dark));
    assert_eq!(
        scene
            .discord()
            .visible(CHANNEL)
            .filter(|message| message.text().contains(&crowning))
            .count(),
        1
    );
}

#[tokio::test]
async fn a_card_that_cannot_be_closed_holds_up_no_other() {
    let mut scene = Scene::new().await;
    let mut cards = Vec::new();
    for channel in [CHANNEL, CHANNEL, ABROAD] {
        scene.channel = channel;
        cards.push(scene.run(KAI, "challenge").await);
    }
    let are_open = || {
        cards.iter().map(|card| {
            !scene.discord().channel(card.channel).messages[&card.id]
                .buttons()
                .is_empty()
        })
    };
    scene.discord().fail(
        &format!("/messages/{}", cards[0].id),
        Trouble::Status(500),
        u32::MAX,
    );
    scene.wait(DAY + SECOND).await;
    assert!(are_open().eq([true, false, false]));
    scene.discord().faults.clear();
    scene.wait(MINUTE).await;
    assert!(are_open().eq([false; 3]));
}

#[tokio::test]
async fn every_date_of_a_game_is_in_the_servers_zone() {
    let scene = Scene::new().await;
    scene
        .run(MANAGER, "admin settings timezone:Pacific/Honolulu")
        .await;
    scene.beat(KAI, LANI).await;
    assert!(
        exported(&scene, "games.csv")
            .await
            .contains("2025-01-14 20:00")
    );
    let record = scene
        .run(KAI, "export")
        .await
        .files
        .remove(0)
        .bytes
        .to_vec();
    for record in [
        String::from_utf8(record).unwrap(),
        exported(&scene, "records.txt").await,
    ] {
        assert!(record.contains(r#"[Date "2025.01.14"]"#), "{record}");
    }
}

#[tokio::test]
async fn a_past_seasons_title_leaves_a_hidden_member_and_returns_with_them() {
    let scene = Scene::new().await;
    scene.run(MANAGER, "admin season name:Winter").await;
    for (winner, loser) in [(KAI, LANI), (KAI, LANI), (NOA, LANI)] {
        scene.beat(winner, loser).await;
    }
    scene.run(MANAGER, "admin season name:Spring").await;
    scene.run(MANAGER, "admin hide player:@Kai").await;
    scene.run(NOA, "profile").await.says("🏆 Winter");
    scene
        .run(MANAGER, "admin hide player:@Kai hidden:false")
        .await;
    scene.run(KAI, "profile").await.says("🏆 Winter");
    scene.run(NOA, "profile").await.lacks("Winter");
}

#[tokio::test]
async fn an_early_forfeit_can_be_struck_and_comes_back_to_its_tournament_alone() {
    let (mut scene, [dark, light]) = before_the_final().await;
    scene.channel = tables(&scene).await[0].0;
    scene.resign(dark).await;
    scene.channel = CHANNEL;
    scene.run(MANAGER, "admin void game:2").await;
    scene.run(light, "profile").await.lacks("🏆");
    scene.run(MANAGER, "admin void game:2 undo:true").await;
    scene.run(light, "profile").await.says("🏆");
    scene
        .run(dark, "profile")
        .await
        .says("No games against members have counted");
}

#[tokio::test]
async fn an_organiser_is_told_that_a_struck_game_stays_off_the_leaderboard() {
    let (scene, [dark, light]) = before_the_final().await;
    play_out(&scene).await;
    scene.run(MANAGER, "admin void game:2").await;
    let line = format!("tournament result winner:{} loser:{}", dark.id, light.id);
    scene
        .run(MODERATOR, &line)
        .await
        .says("Game 2 is struck")
        .says("undo:true");
}
