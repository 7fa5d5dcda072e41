//! Posts that Discord refuses, and payloads that are not as expected.

use crate::fake::permission::{INVITED, SEND};
use crate::fake::{BOT, Member, Message, PATIENCE, State, Trouble};
use crate::scene::*;

const FIREWALL: [Trouble; 2] = [Trouble::Code(403, 40_333), Trouble::Html(403)];
const REFUSED_PICTURES: [Trouble; 4] = [
    Trouble::Upload(400, 20_009),
    Trouble::Upload(400, 400_001),
    Trouble::Upload(413, 40_005),
    Trouble::Upload(400, 1),
];

#[tokio::test]
async fn a_refused_picture_becomes_a_text_board_that_blames_no_permission() {
    let mut texts = Vec::new();
    for trouble in REFUSED_PICTURES {
        let scene = Scene::new().await;
        scene.small_midgame("").await;
        scene.discord().fail("POST /channels", trouble, u32::MAX);
        scene.play([KAI, LANI], &["a1-a3"]).await;
        assert!(
            scene
                .board()
                .says("Last move: `a1-a3`")
                .says("```")
                .lacks("I lack")
                .files
                .is_empty()
        );
        texts.push(scene.board().text());

        scene.discord().faults.clear();
        scene.play([LANI, KAI], &["c2-a2"]).await;
        assert_eq!((scene.boards().len(), scene.board().files.len()), (1, 1));
    }
    assert_ne!(
        texts[0], texts[1],
        "the filter and a server's limit are different causes"
    );
}

#[tokio::test]
async fn a_win_is_announced_though_its_picture_is_refused() {
    let scene = Scene::new().await;
    scene
        .discord()
        .fail("POST /channels", REFUSED_PICTURES[0], u32::MAX);
    scene.beat(KAI, LANI).await.says("wins!").says("```");
}

#[tokio::test]
async fn an_answer_whose_picture_is_refused_arrives_without_it() {
    let scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    for trouble in REFUSED_PICTURES {
        scene.discord().faults.clear();
        scene.discord().fail("/secret", trouble, u32::MAX);
        for (line, text) in [
            ("board", "Game 1"),
            ("learn", "Lesson 1"),
            ("review", "Review of game 1"),
        ] {
            assert!(
                scene
                    .run(KAI, line)
                    .await
                    .says(text)
                    .lacks("I lack")
                    .files
                    .is_empty(),
                "{trouble:?}"
            );
        }
    }
}

#[tokio::test]
async fn the_firewalls_403_only_delays_a_board() {
    for trouble in FIREWALL {
        let scene = Scene::new().await;
        scene.small_midgame("").await;
        scene.discord().fail("POST /channels", trouble, 1);
        scene.say(KAI, "a1-a3").await;
        assert_eq!(
            scene.board().says("Last move: `a1-a3`").files.len(),
            1,
            "{trouble:?}"
        );
    }
}

#[tokio::test]
async fn the_firewalls_403_only_delays_a_loss_on_time() {
    for trouble in FIREWALL {
        let scene = Scene::new().await;
        scene.small_midgame("clock:1m").await;
        scene.discord().fail("GET /channels", trouble, 1);
        scene.wait(2 * MINUTE).await;
        scene.wait(2 * MINUTE).await;
        scene.board().says("ran out of time");
    }
}

/// Kai moves, and the board cannot be posted. No event tells of the permission.
async fn stuck() -> Scene {
    let scene = Scene::new().await;
    scene.small_midgame("clock:1m").await;
    scene.discord().channel(CHANNEL).permissions = INVITED & !SEND;
    assert!(scene.say(KAI, "a1-a3").await.is_empty());
    scene
}

#[tokio::test]
async fn a_permission_that_returns_unannounced_is_noticed_within_half_a_minute() {
    let scene = stuck().await;
    scene.discord().channel(CHANNEL).permissions = INVITED;
    scene.wait(30 * SECOND).await;
    scene.board().says("Last move: `a1-a3`");
    scene.wait(59 * SECOND).await;
    scene.board().says("your turn");
    scene.wait(2 * SECOND).await;
    scene.board().says("ran out of time");
}

#[tokio::test]
async fn an_old_board_that_could_not_be_deleted_goes_after_the_next_one_or_after_a_while() {
    for plays_on in [true, false] {
        let scene = Scene::new().await;
        scene.begin(KAI, LANI, "size:6").await;
        scene
            .discord()
            .fail("DELETE", Trouble::Code(403, 50_001), 1);
        scene.say(KAI, "c3").await;
        scene.wait(SECOND).await;
        assert_eq!(scene.boards().len(), 2);
        if plays_on {
            scene.say(LANI, "d3").await;
        } else {
            scene.wait(MINUTE).await;
        }
        assert_eq!(scene.boards().len(), 1);
        scene.wait(MINUTE).await;
        assert_eq!(
            scene
                .sql("SELECT 'a row' FROM deletions WHERE is_due")
                .await,
            [""; 0]
        );
    }
}

#[tokio::test]
async fn a_stuck_board_is_tried_ever_more_slowly() {
    let scene = stuck().await;
    let mut tried = Vec::new();
    for step in 1..=40 {
        let before = scene.discord().count_requests("POST /channels");
        scene.wait(16 * SECOND).await;
        tried.extend((scene.discord().count_requests("POST /channels") > before).then_some(step));
    }
    let gaps: Vec<_> = tried.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(
        tried[0] == 1 && (4..=7).contains(&tried.len()) && gaps.is_sorted(),
        "{tried:?}"
    );
}

#[tokio::test]
async fn a_stuck_board_is_tried_once_more_before_its_game_is_voided() {
    let scene = stuck().await;
    scene.wait(3 * DAY - MINUTE).await;
    scene.discord().channel(CHANNEL).permissions = INVITED;
    scene.wait(2 * MINUTE).await;
    scene.board().says("Last move: `a1-a3`").says("your turn");
}

#[tokio::test]
async fn the_board_command_shows_privately_what_it_cannot_post() {
    for trouble in [
        Trouble::Code(403, 50_013),
        Trouble::Code(403, 50_001),
        Trouble::Status(400),
    ] {
        let scene = Scene::new().await;
        scene.small_midgame("").await;
        scene.discord().fail("POST /channels", trouble, u32::MAX);
        scene
            .run(KAI, "board")
            .await
            .privately("Last move: `f3-d3`")
            .lacks("Here comes");
    }
}

#[tokio::test]
async fn the_board_command_does_not_wait_out_an_outage() {
    let scene = Scene::new().await;
    scene.small_midgame("").await;
    scene
        .discord()
        .fail("POST /channels", Trouble::Status(503), u32::MAX);
    let asked = scene.discord().command(CHANNEL, KAI, "board", &[]);
    scene.refused(503).await;
    scene
        .fake
        .until("the deferral", |state| state.interactions[&asked].callback)
        .await;
    scene.skip(3 * SECOND).await;
    scene
        .fake
        .answer(asked)
        .await
        .unwrap()
        .privately("Last move: `f3-d3`")
        .lacks("Here comes");
}

#[tokio::test]
async fn in_a_private_thread_the_bot_asks_to_be_mentioned_first() {
    let mut scene = Scene::unstarted().await;
    scene.discord().channel(CHANNEL).parent = Some(ANNEX);
    scene.discord().channel(CHANNEL).private = true;
    scene.start().await;
    for line in ["computer", "challenge"] {
        scene
            .run(KAI, line)
            .await
            .privately("mention")
            .lacks("begins");
    }
    assert!(scene.sql("SELECT moves FROM games").await.is_empty());

    scene.say(KAI, &format!("<@{BOT}>")).await;
    scene
        .run(KAI, "computer color:dark")
        .await
        .says("Game 1 begins");
    scene.board().says("your turn");
}

#[tokio::test]
async fn in_a_voice_channel_clocks_run_without_connect_and_no_thread_is_missed() {
    let mut scene = Scene::unstarted().await;
    scene.discord().channel(CHANNEL).voice = true;
    scene.start().await;
    scene.run(MANAGER, "admin settings threads:true").await;
    scene.small_midgame("clock:1m").await;
    assert!(
        scene
            .discord()
            .posted
            .iter()
            .all(|message| !message.text().contains("Create Public Threads"))
    );
    scene.wait(2 * MINUTE).await;
    scene.board().says("ran out of time");
}

#[tokio::test]
async fn a_board_whose_nonce_belongs_to_a_deleted_message_is_posted_anew() {
    let scene = Scene::new().await;
    scene.small_midgame("").await;
    let old = scene.board().id;
    scene
        .discord()
        .fail("POST /channels", Trouble::LostReply, 1);
    scene.discord().say(CHANNEL, KAI, "a1-a3");
    let delete = |state: &mut State| {
        let unacknowledged = state
            .boards(CHANNEL)
            .pop()
            .filter(|board| board.id != old)?;
        state.delete(CHANNEL, unacknowledged.id)
    };
    scene.fake.until("the board", delete).await;
    scene.settle().await;
    scene.board().says("Last move: `a1-a3`");
    assert_eq!(scene.boards().len(), 1);
}

#[tokio::test]
async fn a_decoration_without_a_sku_costs_no_reply_move_or_command() {
    let scene = Scene::new().await;
    let [kai, lani] = [KAI, LANI].map(|member| Member {
        decorated: true,
        ..member
    });
    scene.small_midgame("").await;
    let replies = scene.say(kai, "a1-a2").await;
    assert_eq!(replies.len(), 1);
    replies[0].says("Not played");
    scene
        .run(kai, "move move:a1-a3")
        .await
        .privately("You played");
    scene.tap(lani, &scene.board(), "c2-a2").await;
    assert!(
        scene
            .suggestions(kai, "move move:")
            .await
            .contains(&"c3-e3".into())
    );
    scene.play([kai, lani], &["c3-e3"]).await;

    let asked = scene
        .happen(|state| state.command(CHANNEL, NOA, "games player:101", &[kai]))
        .await;
    scene.fake.answer(asked).await.unwrap().says("Lani");
}

#[tokio::test]
async fn twelve_games_in_a_channel_are_served_in_order_within_its_limit() {
    let scene = Scene::new().await;
    let pairs: Vec<_> = (0..12)
        .map(|game| [200, 300].map(|base| Member::new(base + game, "Guest")))
        .collect();
    for &pair in &pairs {
        scene.fake.begin(CHANNEL, pair, "size:4").await;
    }
    scene.settle().await;
    let before = scene.discord().posted.len();
    scene.discord().post_window = Some(SECOND);
    // The first game moves again while others wait, and has to go behind them.
    for (waiting, &[dark, _]) in pairs.iter().enumerate() {
        scene.discord().say(CHANNEL, dark, "a1");
        let saved = "SELECT moves FROM games WHERE moves = 'a1'";
        let save = async { while scene.sql(saved).await.len() <= waiting {} };
        tokio::time::timeout(PATIENCE, save)
            .await
            .expect("the move was never saved");
    }
    scene
        .fake
        .until("the second window", |state| {
            state.posted.get(before + 5).map(drop)
        })
        .await;
    scene.say(pairs[0][1], "a4").await;

    let posted = scene.discord().posted[before..].to_vec();
    assert_eq!(posted.len(), 13);
    posted[12].says("Game 1 ·");
    assert_eq!(scene.boards().len(), 12);
    assert!(
        scene
            .discord()
            .requests
            .iter()
            .all(|request| request.2 != 429),
        "the headers said when to stop"
    );
}

#[tokio::test]
async fn retry_after_is_obeyed_behind_a_proxy() {
    let scene = Scene::new().await;
    scene.small_midgame("").await;
    scene
        .discord()
        .fail("POST /channels", Trouble::RetryAfter(2), 1);
    scene.play([KAI, LANI], &["a1-a3"]).await;
    assert_eq!(
        scene
            .discord()
            .requests
            .iter()
            .filter(|request| request.2 == 429)
            .count(),
        1
    );
}

#[tokio::test]
async fn a_cleaning_bot_is_not_fought_and_costs_nobody_the_game() {
    let scene = Scene::new().await;
    scene.small_midgame("clock:1m").await;
    let before = scene.discord().posted.len();
    let clean = async || {
        for _ in 0..10 {
            scene
                .happen(|state| {
                    state
                        .boards(CHANNEL)
                        .pop()
                        .map(|board| state.delete(CHANNEL, board.id))
                })
                .await;
        }
    };
    let count = |wanted: fn(&Message) -> bool| {
        scene.discord().posted[before..]
            .iter()
            .filter(|it| wanted(it))
            .count()
    };
    clean().await;
    assert_eq!(count(Message::is_board), 2);
    for _ in 0..12 {
        scene.wait(20 * SECOND).await;
        clean().await;
    }
    assert!(
        (3..=8).contains(&count(Message::is_board)),
        "{} boards",
        count(Message::is_board)
    );
    assert_eq!(
        count(|message| message.text().contains("keeps deleting")),
        1
    );

    scene.wait(10 * MINUTE).await;
    scene.board().says("your turn");
    scene.play([KAI, LANI], &["a1-a3"]).await;
}

#[tokio::test]
async fn deleting_a_channel_ends_the_games_in_its_threads_and_those_set_aside() {
    let mut scene = Scene::new().await;
    scene.discord().add_channel(SERVER, 30);
    scene.discord().channel(30).parent = Some(CHANNEL);
    for channel in [CHANNEL, 30] {
        scene.channel = channel;
        scene.run(KAI, "computer color:dark").await;
        scene.small_midgame("").await;
    }
    scene.channel = CHANNEL;
    scene.run(MANAGER, "admin settings threads:true").await;
    scene.begin(NOA, MANAGER, "").await;
    let open = "SELECT state FROM games WHERE ended_at IS NULL";
    assert_eq!(scene.sql(open).await.len(), 5);
    scene.happen(|state| state.delete_channel(CHANNEL)).await;
    assert_eq!(scene.sql(open).await, [""; 0]);
}
