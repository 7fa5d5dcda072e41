//! Pings, deadlines, and time that is charged to nobody.

use insta::assert_snapshot;

use crate::fake::{Hangup, Trouble, permission};
use crate::scene::*;

#[tokio::test]
async fn whoever_runs_out_of_time_loses() {
    let scene = Scene::new().await;
    scene.midgame("clock:15s").await;
    // The transcript rounds times.
    scene
        .look()
        .says(&format!("<t:{}:R>", scene.discord().now() / 1_000 + 15));
    scene.wait(14 * SECOND).await;
    scene.wait(2 * SECOND).await;
    scene.run(KAI, "leaderboard").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn running_out_before_both_have_jumped_is_void() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    scene.wait(DAY + SECOND).await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_watching_player_is_not_pinged_until_the_turn_sits() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    scene.look();
    scene.wait(2 * MINUTE).await;
    scene.wait(HOUR).await;
    scene.say(KAI, "g5-e5").await;
    scene.wait(HOUR).await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_slow_game_gets_one_warning() {
    let mut scene = Scene::new().await;
    scene.midgame("").await;
    scene.wait(17 * HOUR).await;
    scene.wait(HOUR).await;
    scene.restart().await;
    scene.wait(5 * HOUR).await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn the_clock_starts_when_the_board_arrives() {
    let scene = Scene::new().await;
    scene.midgame("clock:1m").await;
    scene
        .discord()
        .fail("POST /channels", Trouble::Status(500), u32::MAX);
    scene.discord().say(CHANNEL, KAI, "g5-e5");
    scene
        .fake
        .until("a failure", |state| {
            state
                .requests
                .iter()
                .find(|request| request.2 == 500)
                .map(drop)
        })
        .await;
    scene.discord().advance(HOUR);
    scene.prove_connection().await;
    scene.happen(|state| state.faults.clear()).await;

    scene.wait(59 * SECOND).await;
    scene.board().says("Last move: `g5-e5`").says("your turn");
    scene.wait(2 * SECOND).await;
    scene
        .board()
        .says(&format!("{} ran out of time", mention(LANI)));
}

#[tokio::test]
async fn time_while_the_bot_is_down_is_charged_to_nobody() {
    let mut scene = Scene::new().await;
    scene.midgame("clock:1m").await;
    scene.wait(40 * SECOND).await;
    scene.stop().await;
    scene.discord().advance(7 * DAY);
    scene.start().await;
    scene.wait(19 * SECOND).await;
    scene.board().says("your turn");
    scene.wait(2 * SECOND).await;
    scene.board().says("ran out of time");
}

#[tokio::test]
async fn time_on_a_dead_connection_is_charged_to_nobody() {
    let scene = Scene::new().await;
    scene.midgame("clock:1m").await;
    scene.wait(40 * SECOND).await;
    scene.discord().gateway.mute = true;
    scene.discord().advance(HOUR);
    scene.tick().await;
    scene.tick().await;
    scene
        .fake
        .until("the bot to ask for a sign of life", |state| {
            (state.gateway.unheard > 0).then_some(())
        })
        .await;
    scene.reconnect(Hangup::Resumable).await;
    scene.wait(19 * SECOND).await;
    scene.board().says("your turn");
    scene.wait(2 * SECOND).await;
    scene.board().says("ran out of time");
}

#[tokio::test]
async fn between_heartbeats_the_bot_probes_the_gateway_before_a_forfeit() {
    let scene = Scene::new().await;
    scene.midgame("clock:1m").await;
    scene.wait(SECOND).await;
    scene.discord().advance(2 * MINUTE);
    scene.tick().await;
    let before = scene.discord().gateway.sent;
    scene.tick().await;
    scene.board().says("your turn");
    scene
        .fake
        .until("the probe", |state| {
            (state.gateway.sent > before).then_some(())
        })
        .await;
    // Once the bot has answered a later event, it has read the probe's answer. A heartbeat would be proof of its own.
    let help = scene.discord().command(CHANNEL, NOA, "help", &[]);
    scene.fake.answer(help).await;
    scene.tick().await;
    scene.tick().await;
    scene.settle().await;
    scene.board().says("ran out of time");
}

#[tokio::test]
async fn history_is_read_before_any_forfeit() {
    let scene = Scene::new().await;
    scene.midgame("clock:1m").await;
    scene.hold(|state| state.say(CHANNEL, KAI, "g5-e5"));
    scene
        .discord()
        .fail("GET /channels", Trouble::Status(500), 1);
    scene.wait(2 * MINUTE).await;
    scene.wait(MINUTE).await;
    scene.board().says("Last move: `g5-e5`").says("your turn");
}

#[tokio::test]
async fn a_servers_outage_stops_only_its_own_clocks() {
    let mut scene = Scene::new().await;
    scene.midgame("clock:1m").await;
    scene.channel = ABROAD;
    scene.midgame("clock:1m").await;
    scene.happen(|state| state.outage(SERVER)).await;
    scene.wait(40 * DAY).await;
    scene.board().says("ran out of time");

    scene.channel = CHANNEL;
    scene.happen(|state| state.invite(SERVER)).await;
    scene.wait(50 * SECOND).await;
    scene.board().says("your turn");
    scene.wait(11 * SECOND).await;
    scene.board().says("ran out of time");
}

/// Kai has about `left` on the clock: neither much less, nor more than a whole turn.
async fn assert_left(scene: &Scene, left: std::time::Duration) {
    scene.wait(left - 3 * SECOND).await;
    scene.board().says("your turn");
    scene.wait(MINUTE).await;
    scene.board().says("ran out of time");
}

#[tokio::test]
async fn a_step_of_the_wall_clock_is_charged_to_nobody() {
    for hours in [10, -10] {
        let scene = Scene::new().await;
        scene.small_midgame("clock:1m").await;
        scene.wait(20 * SECOND).await;
        scene.clock.step(hours * 3_600_000);
        scene.wait(SECOND).await;
        assert_left(&scene, 39 * SECOND).await;
    }
}

#[tokio::test]
async fn a_pause_of_the_process_is_charged_to_nobody() {
    let scene = Scene::new().await;
    scene.small_midgame("clock:15s").await;
    scene.wait(SECOND).await;
    scene.discord().advance(20 * SECOND);
    scene.clock.skip_to_now();
    scene.wait(SECOND).await;
    assert_left(&scene, 13 * SECOND).await;
}

#[tokio::test]
async fn downtime_after_the_clock_was_set_back_is_charged_to_nobody() {
    let mut scene = Scene::new().await;
    scene.wait(SECOND).await;
    scene.clock.step(-36_000_000);
    scene.wait(SECOND).await;
    scene.small_midgame("clock:1m").await;
    scene.wait(20 * SECOND).await;
    scene.stop().await;
    scene.discord().advance(HOUR);
    scene.start().await;
    assert_left(&scene, 40 * SECOND).await;
}

#[tokio::test]
async fn no_deadline_falls_while_a_repost_or_a_refusal_cannot_be_posted() {
    for repost in [true, false] {
        let scene = Scene::new().await;
        scene.small_midgame("clock:1m").await;
        let board = scene.board().id;
        scene
            .discord()
            .fail("POST /channels", Trouble::Status(500), u32::MAX);
        match repost {
            true => drop(scene.discord().delete(CHANNEL, board)),
            false => drop(scene.discord().say(CHANNEL, KAI, "a1-a2")),
        }
        scene.refused(500).await;
        scene.discord().advance(2 * MINUTE);
        scene.prove_connection().await;
        let tries = scene.discord().count_requests("POST /channels");
        scene
            .fake
            .until("another try", |state| {
                (state.count_requests("POST /channels") > tries).then_some(())
            })
            .await;
        scene.happen(|state| state.faults.clear()).await;
        scene.wait(30 * SECOND).await;
        scene.play([KAI, LANI], &["a1-a3"]).await;
        scene.board().says("your turn");
    }
}

#[tokio::test]
async fn no_deadline_falls_while_a_repost_or_a_refusal_is_forbidden() {
    for repost in [true, false] {
        let scene = Scene::new().await;
        scene.small_midgame("clock:1m").await;
        let board = scene.board().id;
        scene.discord().channel(CHANNEL).permissions &= !permission::SEND;
        match repost {
            true => drop(scene.happen(|state| state.delete(CHANNEL, board)).await),
            false => drop(scene.say(KAI, "a1-a2").await),
        }
        scene.wait(2 * MINUTE).await;
        scene.discord().channel(CHANNEL).permissions = permission::INVITED;
        scene.wait(10 * MINUTE).await;
        scene.board().says("your turn");
    }
}

#[tokio::test]
async fn whoever_asked_for_a_takeback_long_ago_is_pinged_when_it_is_agreed() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    let asked = scene.run(LANI, "takeback").await;
    scene.wait(HOUR).await;
    scene.tap(KAI, &asked, "Agree").await;
    assert_eq!(scene.board().pinged, only(LANI));
}

#[tokio::test]
async fn a_silent_board_is_followed_by_a_ping_before_a_short_clock_runs_out() {
    let scene = Scene::new().await;
    scene.midgame("clock:90s").await;
    assert!(scene.board().pinged.is_empty());
    scene.wait(44 * SECOND).await;
    assert!(scene.last_posted().is_board());
    scene.wait(2 * SECOND).await;
    assert_eq!(scene.last_posted().says("it's your turn").pinged, only(KAI));
}
