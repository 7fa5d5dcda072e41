//! Pings, deadlines, and time that is charged to nobody.

use std::time::Duration;

use insta::assert_snapshot;

use crate::fake::{Hangup, Trouble};
use crate::scene::*;

const SECOND: Duration = Duration::from_secs(1);

#[tokio::test]
async fn whoever_runs_out_of_time_loses() {
    let scene = Scene::new().await;
    scene.midgame("clock:15s").await;
    // The transcript rounds times.
    scene.look().says(&format!("<t:{}:R>", scene.discord().now() / 1_000 + 15));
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
    scene.discord().fail("POST /channels", Trouble::Status(500), u32::MAX);
    scene.discord().say(CHANNEL, KAI, "g5-e5");
    scene.fake.until("a failure", |state| state.requests.iter().find(|request| request.2 == 500).map(drop)).await;
    scene.discord().advance(HOUR);
    scene.prove_connection().await;
    scene.happen(|state| state.faults.clear()).await;

    scene.wait(59 * SECOND).await;
    scene.board().says("Last move: `g5-e5`").says("your turn");
    scene.wait(2 * SECOND).await;
    scene.board().says("**Lani** ran out of time");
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
    scene.fake.until("the bot to ask for a sign of life", |state| (state.gateway.unheard > 0).then_some(())).await;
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
    scene.fake.until("the probe", |state| (state.gateway.sent > before).then_some(())).await;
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
    scene.discord().fail("GET /channels", Trouble::Status(500), 1);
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
