//! Clocks with a bank, and friendly games.

use insta::assert_snapshot;

use crate::fake::Trouble;
use crate::scene::*;

/// Dark's and light's, to the nearest second, since every message moves the fake's clock a little.
async fn banks(scene: &Scene) -> Vec<String> {
    scene.sql("SELECT format('%d', round((value ->> 'secs') + (value ->> 'nanos') / 1e9)) FROM games, json_each(clock_state, '$.left')").await
}

#[tokio::test]
async fn a_turn_is_charged_the_increment_is_added_and_an_empty_bank_loses() {
    let scene = Scene::new().await;
    scene
        .tap(
            LANI,
            &scene
                .run(KAI, "challenge size:6 color:dark clock:5+3")
                .await,
            "Accept",
        )
        .await;
    scene
        .play([KAI, LANI], &["c3", "d3", "a3-c3", "f3-d3"])
        .await;
    scene.wait(MINUTE).await;
    scene.say(KAI, "a1-a3").await;
    scene.wait(5 * MINUTE).await;
    scene.wait(10 * SECOND).await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn neither_our_delays_nor_our_downtime_are_charged() {
    let mut scene = Scene::new().await;
    scene.small_midgame("clock:5+0").await;
    scene.wait(10 * SECOND).await;
    let late = scene.hold(|state| state.say(CHANNEL, KAI, "a1-a3"));
    scene.wait(MINUTE).await;
    scene.release(&late).await;
    assert_eq!(banks(&scene).await, ["290", "300"]);

    scene.wait(20 * SECOND).await;
    scene.stop().await;
    scene.discord().advance(HOUR);
    scene.discord().say(CHANNEL, LANI, "c2-a2");
    scene.discord().advance(HOUR);
    scene
        .discord()
        .fail("POST /api/v10/channels", Trouble::Status(500), 1);
    scene.start().await;
    assert_eq!(banks(&scene).await, ["290", "280"]);
    scene.wait(4 * MINUTE).await;
    scene.board().says("your turn");
}

#[tokio::test]
async fn a_takeback_gains_no_time_and_no_bank_outgrows_two_weeks() {
    let mut scene = Scene::new().await;
    scene.small_midgame("clock:5+10").await;
    scene.wait(30 * SECOND).await;
    scene.say(KAI, "a1-a3").await;
    scene.wait(20 * SECOND).await;
    scene
        .tap(LANI, &scene.run(KAI, "takeback").await, "Agree")
        .await;
    assert_eq!(banks(&scene).await, ["290", "300"]);

    scene.channel = ANNEX;
    scene.small_midgame("clock:14d+1d").await;
    scene.board().says("(light) · `14 days 0 hours`");
}

#[tokio::test]
async fn a_friendly_game_and_its_rematch_stay_off_the_standings() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "size:4 rated:false").await;
    scene.play([KAI, LANI], &SHORT_GAME).await;
    scene
        .tap(KAI, scene.board().says("friendly game"), "Rematch")
        .await
        .says("friendly game");
    scene
        .run(KAI, "leaderboard")
        .await
        .says("No games have counted");
}

#[tokio::test]
async fn a_takeback_undoes_only_as_much_of_an_increment_as_fitted_under_the_ceiling() {
    let scene = Scene::new().await;
    scene.small_midgame("clock:14d+14d").await;
    scene
        .tap(LANI, &scene.run(KAI, "takeback").await, "Agree")
        .await;
    scene
        .board()
        .says("(dark) · `14 days 0 hours`")
        .says("(light) · `14 days 0 hours`");
}

#[tokio::test]
async fn a_stopped_clock_resumes_where_it_was() {
    let scene = Scene::new().await;
    scene.discord().channel(CHANNEL).parent = Some(ANNEX);
    scene.small_midgame("clock:5+0").await;
    scene.wait(4 * MINUTE).await;
    scene
        .happen(|state| state.update_channel(CHANNEL, |thread| thread.locked = true))
        .await;
    scene.wait(HOUR).await;
    scene
        .happen(|state| state.update_channel(CHANNEL, |thread| thread.locked = false))
        .await;
    scene.board().says("(dark) · `1:00`");
}

#[tokio::test]
async fn a_move_sent_with_an_empty_bank_is_its_players_last() {
    let scene = Scene::new().await;
    scene.small_midgame("clock:1+3").await;
    scene.discord().advance(MINUTE + 13 * SECOND / 2);
    for (player, play) in [(KAI, "a1-a3"), (LANI, "c2-a2"), (KAI, "c3-e3")] {
        scene.say(player, play).await;
    }
    scene
        .board()
        .says(&format!("{} ran out of time", mention(KAI)));
}

#[tokio::test]
async fn a_bank_is_not_told_as_the_time_for_each_move() {
    let scene = Scene::new().await;
    for (author, clock, told) in [
        (KAI, "5+3", "5 minutes each, +3 s a move."),
        (LANI, "10+0", "10 minutes each."),
        (NOA, "3d+1d", "3 days each, +1 day a move."),
        (MANAGER, "5m", "5 minutes a move."),
    ] {
        scene
            .run(author, &format!("challenge clock:{clock}"))
            .await
            .says(told);
    }
}
