//! Discord misbehaving, and channels and servers going away.

use crate::fake::{self, Hangup, State, Trouble, permission};
use crate::scene::*;

#[tokio::test]
async fn a_board_is_tried_again_until_it_arrives_once() {
    for trouble in [
        Trouble::Status(429),
        Trouble::Status(500),
        Trouble::Status(503),
        Trouble::LostReply,
    ] {
        let scene = Scene::new().await;
        scene.midgame("").await;
        scene.discord().fail("POST /channels", trouble, 2);
        assert_eq!(scene.say(KAI, "g5-e5").await.len(), 1);
        assert_eq!(scene.boards().len(), 1);
        scene.board().says("Last move: `g5-e5`");
    }
}

#[tokio::test]
async fn a_lost_reply_makes_no_second_board_with_only_the_nonce_or_only_the_history() {
    for permissions in [
        permission::INVITED,
        permission::INVITED & !permission::HISTORY,
    ] {
        let scene = Scene::new().await;
        scene.midgame("").await;
        scene.discord().channel(CHANNEL).permissions = permissions;
        scene.discord().remembers_nonces = permissions != permission::INVITED;
        scene
            .discord()
            .fail("POST /channels", Trouble::LostReply, 1);
        assert_eq!(scene.say(KAI, "g5-e5").await.len(), 1);
        scene.play([LANI, KAI], &["c6-e6"]).await;
        assert_eq!(scene.boards().len(), 1);
    }
}

#[tokio::test]
async fn a_hung_request_times_out_and_delays_no_other_channel() {
    let mut scene = Scene::new().await;
    scene.midgame("").await;
    scene.channel = ANNEX;
    scene.midgame("").await;
    scene
        .discord()
        .fail(&format!("POST /channels/{CHANNEL}/"), Trouble::Hang, 1);
    scene.discord().say(CHANNEL, KAI, "g5-e5");
    scene
        .fake
        .until("the request to hang", |state| {
            (state.faults[0].times == 0).then_some(())
        })
        .await;

    let old = scene.board().id;
    scene.discord().say(ANNEX, KAI, "g5-e5");
    scene
        .fake
        .until("the other board", |state| {
            state.boards(ANNEX).pop().filter(|board| board.id != old)
        })
        .await;
    scene.skip(MINUTE / 4).await;
    scene.settle().await;
    let order: Vec<_> = scene
        .discord()
        .posted
        .iter()
        .rev()
        .take(2)
        .map(|board| board.channel)
        .collect();
    assert_eq!(order, [CHANNEL, ANNEX], "newest first");
}

#[tokio::test]
async fn a_move_stands_even_if_its_interaction_cannot_be_answered() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    scene.discord().fail("/callback", Trouble::Status(502), 1);
    scene
        .run(KAI, "move move:g5-e5")
        .await
        .privately("You played");

    let events = scene.hold(|state| state.command(CHANNEL, LANI, "move move:c6-e6", &[]));
    scene.discord().advance(MINUTE);
    scene.release(&events).await;
    assert_eq!(
        scene
            .discord()
            .requests
            .iter()
            .filter(|request| request.2 == 404)
            .count(),
        1
    );
    scene.board().says("Last move: `c6-e6`");
}

#[tokio::test]
async fn a_permanent_error_waits_for_the_next_slow_try_and_stops_the_clock() {
    let scene = Scene::new().await;
    scene.midgame("clock:1m").await;
    scene
        .discord()
        .fail("POST /channels", Trouble::Status(400), u32::MAX);
    scene.say(KAI, "g5-e5").await;
    let refusals = || {
        scene
            .discord()
            .requests
            .iter()
            .filter(|request| request.2 == 400)
            .count()
    };
    assert_eq!(refusals(), 2, "with its picture, and as text");
    scene.wait(DAY).await;
    assert_eq!(refusals(), 4);

    scene.discord().faults.clear();
    scene.run(LANI, "board").await;
    scene.board().says("Last move: `g5-e5`").says("your turn");
}

#[tokio::test]
async fn a_move_typed_while_the_gateway_is_down_is_played_with_or_without_a_resume() {
    for (hangup, identifies) in [(Hangup::Resumable, 1), (Hangup::ForGood, 2)] {
        let scene = Scene::new().await;
        scene.midgame("").await;
        scene.discord().gateway.mute = true;
        scene.discord().say(CHANNEL, KAI, "g5-e5");
        scene.reconnect(hangup).await;
        scene.board().says("Last move: `g5-e5`");
        assert_eq!(
            (scene.boards().len(), scene.discord().gateway.identifies),
            (1, identifies)
        );
    }
}

#[tokio::test]
async fn moves_typed_while_the_bot_is_down_are_found_under_pages_of_chat() {
    let mut scene = Scene::new().await;
    scene.midgame("").await;
    scene.channel = ANNEX;
    scene.midgame("").await;
    scene.stop().await;
    scene.discord().say(ANNEX, KAI, "g5-e5");
    scene.discord().say(ANNEX, LANI, "c6-e6");
    for _ in 0..250 {
        scene.discord().say(ANNEX, NOA, "is the bot down?");
    }
    scene.start().await;
    scene.board().says("Last move: `c6-e6`");
    assert_eq!(scene.boards().len(), 1);
    assert_eq!(
        scene
            .discord()
            .count_requests(&format!("GET /channels/{CHANNEL}/")),
        0,
        "nothing is new there"
    );
}

#[tokio::test]
async fn a_deleted_board_comes_back_without_a_ping() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    let old = scene.board();
    scene.happen(|state| state.delete(CHANNEL, old.id)).await;
    assert_eq!(
        (scene.board().text(), scene.board().mentioned),
        (old.text(), Vec::new())
    );
}

#[tokio::test]
async fn a_board_deleted_while_the_bot_is_down_comes_back() {
    let mut scene = Scene::new().await;
    scene.midgame("").await;
    let old = scene.board();
    scene.stop().await;
    scene.discord().delete(CHANNEL, old.id);
    scene.discord().say(CHANNEL, NOA, "where did it go?");
    scene.start().await;
    scene.board().says("Last move: `e6-e4`");
}

#[tokio::test]
async fn a_deleted_channel_or_thread_voids_its_game_whether_or_not_the_bot_hears_of_it() {
    for (thread, heard) in [(false, true), (true, true), (false, false)] {
        let mut scene = Scene::new().await;
        scene.discord().channel(CHANNEL).parent = thread.then_some(ANNEX);
        scene.midgame("").await;
        let events = scene.hold(|state| state.delete_channel(CHANNEL));
        if heard {
            scene.release(&events).await;
        } else {
            scene.wait(2 * DAY).await;
        }
        scene.channel = ANNEX;
        scene.run(KAI, "games").await.says("· void");
    }
}

#[tokio::test]
async fn play_goes_on_in_an_archived_thread() {
    let scene = Scene::new().await;
    scene.discord().channel(CHANNEL).parent = Some(ANNEX);
    scene.midgame("clock:14d").await;
    scene
        .happen(|state| state.update_channel(CHANNEL, |thread| thread.archived = true))
        .await;
    scene.wait(11 * DAY).await;
    scene.last_posted().says("runs out");
    scene.play([KAI, LANI], &["g5-e5"]).await;
}

#[tokio::test]
async fn a_locked_thread_stops_the_clock_until_it_opens_or_three_days_pass() {
    let scene = Scene::new().await;
    let lock = |locked| {
        move |state: &mut State| state.update_channel(CHANNEL, |thread| thread.locked = locked)
    };
    scene.discord().channel(CHANNEL).parent = Some(ANNEX);
    scene.midgame("clock:1m").await;
    scene.happen(lock(true)).await;
    scene.wait(2 * DAY).await;
    scene.happen(lock(false)).await;
    scene.play([KAI, LANI], &["g5-e5"]).await;

    scene.happen(lock(true)).await;
    scene.wait(3 * DAY + MINUTE).await;
    scene.run(KAI, "games").await.says("· void");
}

#[tokio::test]
async fn a_bot_that_is_invited_straight_back_carries_on() {
    let scene = Scene::new().await;
    scene.midgame("clock:1m").await;
    scene.happen(|state| state.kick(SERVER)).await;
    scene.wait(DAY).await;
    scene.happen(|state| state.invite(SERVER)).await;
    scene.play([KAI, LANI], &["g5-e5"]).await;
    assert_eq!(scene.boards().len(), 1);
}

#[tokio::test]
async fn in_the_production_configuration_the_bot_keeps_under_the_global_limit_with_boards_first() {
    const CHANNELS: std::ops::Range<u64> = 100..170;
    let mut scene = Scene::unstarted().await;
    CHANNELS.for_each(|channel| scene.discord().add_channel(SERVER, channel));
    scene.start().await;
    let players = |channel| [2_000, 3_000].map(|base| fake::Member::new(base + channel, "Guest"));
    for channel in CHANNELS {
        scene.fake.begin(channel, players(channel), "size:4").await;
    }
    scene.settle().await;
    scene.stop().await;

    scene.connection.api_url = None;
    scene.connection.client = fake::tls::client(&scene.fake).await;
    scene.discord().requests.clear();
    scene.discord().rate_limits = true;
    scene.start().await;
    scene
        .discord()
        .fail("POST /channels", Trouble::Status(429), 1);
    scene
        .happen(|state| {
            CHANNELS
                .map(|channel| state.say(channel, players(channel)[0], "a1"))
                .count()
        })
        .await;

    let discord = scene.discord();
    assert!(
        CHANNELS
            .map(|channel| discord.boards(channel))
            .all(|boards| boards.len() == 1)
    );
    let earlier = discord
        .requests
        .iter()
        .filter(|request| request.1.contains("/channels/"))
        .take(CHANNELS.count());
    let deletions = earlier
        .filter(|request| request.1.starts_with("DELETE"))
        .count();
    assert!(
        deletions < CHANNELS.count() / 4,
        "{deletions} deletions went before boards"
    );
}

#[tokio::test]
async fn a_hung_handshake_is_given_up_and_made_anew() {
    let mut scene = Scene::unstarted().await;
    scene.discord().gateway.hung_handshakes = 1;
    scene.launch().await;
    scene
        .fake
        .until("the handshake to hang", |state| {
            (state.gateway.hung_handshakes == 0).then_some(())
        })
        .await;
    scene.skip(6 * MINUTE).await;
    scene.connected().await;
    assert_eq!(scene.discord().gateway.identifies, 1);
}

#[tokio::test]
async fn a_message_that_serenity_cannot_read_is_heard_live_and_in_history() {
    let mut scene = Scene::new().await;
    let [kai, lani] = [KAI, LANI].map(|member| fake::Member {
        decorated: true,
        ..member
    });
    scene.midgame("").await;
    scene.play([kai, lani], &["g5-e5"]).await;
    scene.stop().await;
    scene.discord().say(CHANNEL, lani, "c6-e6");
    scene.start().await;
    scene.board().says("Last move: `c6-e6`");
}

#[tokio::test]
async fn a_move_in_a_thread_that_was_archived_during_the_gap_is_found() {
    let mut scene = Scene::new().await;
    scene.discord().channel(CHANNEL).parent = Some(ANNEX);
    scene.midgame("").await;
    scene.stop().await;
    scene.discord().say(CHANNEL, KAI, "g5-e5");
    scene.discord().channel(CHANNEL).archived = true;
    scene.start().await;
    scene.board().says("Last move: `g5-e5`");
}

#[tokio::test]
async fn a_lock_that_the_bot_never_heard_of_costs_nobody_the_game() {
    let scene = Scene::new().await;
    scene.discord().channel(CHANNEL).parent = Some(ANNEX);
    scene.midgame("clock:1m").await;
    scene.discord().channel(CHANNEL).locked = true;
    scene.wait(DAY).await;
    scene
        .happen(|state| state.update_channel(CHANNEL, |thread| thread.locked = false))
        .await;
    scene.play([KAI, LANI], &["g5-e5"]).await;
}

#[tokio::test]
async fn an_outage_that_is_announced_with_a_bare_id_stops_the_clocks() {
    let scene = Scene::new().await;
    scene.midgame("clock:1m").await;
    let bare = serde_json::json!({ "id": SERVER.to_string(), "unavailable": true });
    scene
        .happen(|state| state.gateway.dispatch("GUILD_CREATE", bare))
        .await;
    scene.wait(HOUR).await;
    scene.happen(|state| state.invite(SERVER)).await;
    scene.play([KAI, LANI], &["g5-e5"]).await;
}

#[tokio::test]
async fn a_deadline_that_falls_in_an_outage_of_the_api_is_put_off() {
    let scene = Scene::new().await;
    scene.midgame("clock:1m").await;
    scene
        .discord()
        .fail("/channels", Trouble::Status(503), u32::MAX);
    scene.wait(MINUTE + MINUTE / 2).await;
    scene.discord().faults.clear();
    scene.wait(MINUTE / 2).await;
    scene.board().says("your turn");
    scene.wait(MINUTE).await;
    scene.board().says("ran out of time");
}

#[tokio::test]
async fn a_first_board_that_was_answered_before_it_was_recorded_is_cleared() {
    let mut scene = Scene::new().await;
    scene.discord().remembers_nonces = false;
    scene.begin(KAI, LANI, "").await;
    scene.stop().await;
    scene.sql("UPDATE places SET board_id = NULL, delivery = '{}'; UPDATE games SET clock_state = '{}'").await;
    scene
        .sql(r#"INSERT INTO jobs (game_id, ordinal, revision, task) VALUES (1, 0, 0, '"board"')"#)
        .await;
    scene.discord().say(CHANNEL, KAI, "d4");
    scene.start().await;
    assert_eq!(scene.boards().len(), 1);
    scene.board().says("Last move: `d4`");
}

#[tokio::test]
async fn a_live_move_waits_for_those_typed_while_the_bot_was_down() {
    let mut scene = Scene::new().await;
    scene.small_midgame("").await;
    scene.stop().await;
    scene.discord().say(CHANNEL, KAI, "a1-a3");
    scene.discord().say(CHANNEL, LANI, "c2-a2");
    scene.discord().fail(
        &format!("GET /channels/{CHANNEL}/messages"),
        Trouble::Status(500),
        1,
    );
    scene.launch().await;
    scene.refused(500).await;
    scene.discord().say(CHANNEL, KAI, "c3-e3");
    scene.connected().await;
    assert_eq!(scene.moves(1).await[4..], ["a1-a3", "c2-a2", "c3-e3"]);
    assert_eq!(scene.boards().len(), 1);
}
