//! Three ways to move, and what is not a move.

use std::collections::BTreeSet;

use insta::assert_snapshot;

use crate::fake::{BOT, BOT_ROLE, Member};
use crate::scene::*;

#[tokio::test]
async fn a_whole_game_typed_leaves_one_board_and_a_win_on_the_leaderboard() {
    let scene = Scene::new().await;
    let card = scene
        .run(KAI, "challenge opponent:@Lani size:4 color:dark")
        .await;
    scene.tap(LANI, &card, "Accept").await;
    for (player, play) in [KAI, LANI].into_iter().cycle().zip(SHORT_GAME) {
        scene.say(player, play).await;
    }
    scene.run(NOA, "leaderboard").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_whole_game_by_slash_command_with_autocomplete() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "size:4").await;
    scene.suggestions(KAI, "move move:A").await;
    scene.suggestions(LANI, "move move:").await;
    for (player, play) in [KAI, LANI].into_iter().cycle().zip(SHORT_GAME) {
        let suggested = scene.suggestions(player, "move move:").await;
        assert!(suggested.contains(&play.into()));
        scene.run(player, &format!("move move:{play}")).await;
    }
    scene.board().says("wins!");
    assert_snapshot!(scene.transcript_without_boards());
}

#[tokio::test]
async fn a_suggestions_label_is_as_good_as_its_value() {
    let scene = Scene::new().await;
    scene
        .run(KAI, "challenge size:9×8 clock:5m · 5 minutes a move")
        .await;
    scene.begin(KAI, LANI, "").await;
    scene.run(KAI, "move move:Remove d4").await;
    scene.play([LANI, KAI], &["e4"]).await;
    scene.run(KAI, "move move:b4 → d4").await;
    assert_snapshot!(scene.transcript_without_boards());
}

#[tokio::test]
async fn a_whole_game_by_taps() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    for &player in [KAI, LANI].iter().cycle() {
        let board = scene.board();
        let Some(play) = board.moves().pop() else {
            break;
        };
        scene.tap(player, &board, play).await;
        scene.board().says(&format!("Last move: `{play}`"));
    }
    scene.board().says("has no jump left");
    assert_eq!(scene.boards().len(), 1);
}

#[tokio::test]
async fn each_move_is_a_button_in_the_order_that_the_board_reads() {
    let scene = Scene::new().await;
    scene
        .begin(
            KAI,
            LANI,
            "position:....../.o..../.xo.o./.o..../...xo./...... d",
        )
        .await;
    let board = scene.board();
    assert_eq!(
        board.buttons()[..5],
        ["b4 ↑", "b4 →", "b4 →→", "b4 ↓", "d2 →"]
    );
    scene.tap(KAI, &board, "b4 →→").await;
    assert_eq!(scene.moves(1).await, ["b4-f4"]);
}

#[tokio::test]
async fn a_member_who_fears_a_slip_keeps_the_menu() {
    let scene = Scene::new().await;
    let panel = scene.run(KAI, "preferences").await;
    scene.tap(KAI, &panel, "Move menu: off").await;
    scene.small_midgame("").await;
    let board = scene.board();
    assert_eq!(board.choices(), board.moves());
    scene.tap(KAI, &board, "a1-a3").await;

    assert!(scene.board().choices().is_empty(), "Lani has buttons");
    let puzzle = scene.run(KAI, "puzzle difficulty:easy").await;
    assert!(!puzzle.choices().is_empty());
}

#[tokio::test]
async fn a_menu_that_a_release_posted_still_plays() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "size:14x17").await;
    let board = scene.board();
    let part = scene
        .forge(KAI, &board, r#"{"game":[1,0,"browse"]}"#, Some("4"))
        .await;
    assert_eq!(part.choices().len(), 119 - 4 * 25);
    scene
        .forge(KAI, &board, r#"{"game":[1,0,{"move":1}]}"#, Some("a1"))
        .await;
    assert_eq!(scene.moves(1).await, ["a1"]);
}

#[tokio::test]
async fn every_removal_is_within_reach_of_a_tap() {
    let mut scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    assert_eq!(scene.board().moves().len(), 32);

    scene.channel = ANNEX;
    scene.begin(KAI, LANI, "size:20").await;
    let board = scene.look();
    let mut reached = BTreeSet::new();
    let mut last = None;
    for part in board.moves() {
        let menu = last.insert(scene.tap(KAI, &board, part).await);
        reached.extend(menu.moves().into_iter().map(str::to_owned));
    }
    assert_eq!(reached.len(), 200);
    scene
        .forge(KAI, &board, r#"{"game":[2,0,"browse"]}"#, Some("8"))
        .await;
    scene.tap(KAI, &last.unwrap(), "t20").await;

    // 51 dark stones leave one column for the last part.
    scene.channel = ABROAD;
    scene.begin(KAI, LANI, "size:17x6").await;
    scene.tap(KAI, &scene.board(), "q").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn chat_stays_chat() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    for (member, text) in [
        (KAI, "gg"),
        (KAI, "b4"),
        (KAI, "o7"),
        (KAI, "g5-e5?"),
        (LANI, "d4"),
        (NOA, "d2-d4"),
    ] {
        scene.say(member, text).await;
    }
    scene.say(OTHER_BOT, "d2-d4").await;
    assert_eq!(scene.moves(1).await.len(), 4);
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_channel_without_a_game_never_reaches_the_database() {
    let mut scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    scene.channel = ANNEX;
    scene.midgame("clock:1m").await;

    // Any query now fails, and after a failure the bot would give the clocks their time back.
    scene.sql("ALTER TABLE games RENAME TO hidden").await;
    scene
        .happen(|state| ["hello", "d4", "d2-d4"].map(|text| state.say(CHANNEL, KAI, text)))
        .await;
    scene.say(KAI, "hello in a channel with a game").await;
    scene.sql("ALTER TABLE hidden RENAME TO games").await;
    scene.wait(2 * MINUTE).await;
    scene.board().says("ran out of time");
}

#[tokio::test]
async fn refusals_teach_and_are_cleared_at_the_next_move() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    scene.say(KAI, "d2-d4").await;
    scene.say(KAI, "e4").await;
    scene.play([KAI, LANI], &["d4", "e4"]).await;

    scene.say(KAI, "b4-c4").await;
    scene.say(KAI, "a1-c3").await;
    scene.say(LANI, "g4-e4").await;
    scene.run(NOA, "move move:d2-d4").await;
    scene.say(KAI, "b4-d4").await;
    assert!(
        scene
            .discord()
            .visible(CHANNEL)
            .all(|message| !message.text().contains("Not played"))
    );
    assert_snapshot!(scene.transcript_without_boards());
}

#[tokio::test]
async fn every_rule_that_a_move_can_break_is_named() {
    let scene = Scene::new().await;
    let attempt = async |member, moves: &[&str]| {
        for play in moves {
            scene.run(member, &format!("move move:{play}")).await;
        }
    };
    scene.begin(KAI, LANI, "opening:traditional").await;
    attempt(KAI, &["b2", "k9"]).await;
    scene.play([KAI, LANI], &["d4"]).await;
    attempt(LANI, &["a2"]).await;
    scene.play([LANI, KAI], &["e4", "b4-d4", "e6-e4"]).await;
    let moves = [
        "a1",
        "d2-d40",
        "b2-b4-d4",
        "b2-b5",
        "b2-b2",
        "e5-e7",
        "c2-c4",
        "d4-b4",
        "a1-a3",
        "@everyone",
    ];
    attempt(KAI, &moves).await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn replies_to_illegal_moves_are_limited_but_a_legal_one_still_plays() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    for _ in 0..10 {
        scene.say(KAI, "b2-b3").await;
    }
    scene.play([KAI, LANI], &["g5-e5"]).await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_spectator_a_stale_menu_and_the_wrong_turn_each_get_their_own_explanation() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    let first = scene.board();
    scene.tap(NOA, &first, "d4").await;
    scene.tap(LANI, &first, "d4").await;
    scene.play([KAI, LANI], &["d4", "e4"]).await;
    scene
        .tap(KAI, &first, "a1")
        .await
        .says(&scene.board().id.to_string());
    scene.resign(KAI).await;
    scene.tap(KAI, &first, "a1").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_command_that_is_held_up_never_plays_in_a_later_turn() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    let events = scene.hold(|state| state.command(CHANNEL, KAI, "move move:b4-d4", &[]));
    scene.play([KAI, LANI], &["d4", "e4"]).await;
    scene.note("only now does the command arrive");
    scene.release(&events).await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn an_edit_mends_a_typo_but_never_plays_in_a_later_turn() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    scene.play([KAI, LANI], &["d4", "e4"]).await;
    let typo = scene.happen(|state| state.say(CHANNEL, KAI, "b4-d5")).await;
    scene
        .happen(|state| state.edit(CHANNEL, typo, "b4-d4"))
        .await;
    scene.play([LANI, KAI], &["e6-e4"]).await;
    scene
        .happen(|state| state.edit(CHANNEL, typo, "g5-e5"))
        .await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn repeated_events_take_effect_once_even_after_a_takeback() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    let events = scene.hold(|state| {
        state.say(CHANNEL, KAI, "a1-a2");
        state.command(CHANNEL, NOA, "challenge", &[]);
    });
    let before = scene.discord().posted.len();
    scene.release(events.iter().chain(&events)).await;
    assert_eq!(scene.discord().posted.len(), before + 1);
    assert_eq!(
        scene
            .discord()
            .visible(CHANNEL)
            .filter(|message| message.text().contains("anyone"))
            .count(),
        1
    );

    let events = scene.hold(|state| state.say(CHANNEL, KAI, "g5-e5"));
    scene.release(events.iter().chain(&events)).await;
    assert_eq!(scene.discord().posted.len(), before + 2);
    scene
        .tap(LANI, &scene.run(KAI, "takeback").await, "Agree")
        .await;
    scene.release(&events).await;
    scene.board().says("Last move: `e6-e4`");
}

#[tokio::test]
async fn an_answer_that_overtakes_its_move_is_played_after_it() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    for (moves, last) in [
        (["d4", "e4"], "`e4` removed"),
        (["b4-d4", "e6-e4"], "`e6-e4`"),
    ] {
        let events = scene.hold(|state| {
            [
                state.say(CHANNEL, KAI, moves[0]),
                state.say(CHANNEL, LANI, moves[1]),
            ]
        });
        scene.release(&events[1..]).await;
        scene.release(&events[..1]).await;
        scene.board().says(last);
    }
    assert!(
        scene
            .discord()
            .visible(CHANNEL)
            .all(|message| !message.text().contains("isn't your turn"))
    );
}

#[tokio::test]
async fn of_two_moves_at_one_instant_exactly_one_is_played() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    let board = scene.board();
    scene
        .happen(|state| {
            state.say(CHANNEL, KAI, "a1");
            state.tap(KAI, &board, "d4");
            state.command(CHANNEL, KAI, "move move:h8", &[]);
        })
        .await;
    assert_eq!(scene.boards().len(), 1);
    assert_eq!(scene.moves(1).await.len(), 1);
}

#[tokio::test]
async fn two_pairs_share_a_channel() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "size:4").await;
    scene.begin(NOA, MANAGER, "size:4").await;
    for (&players, play) in [[KAI, NOA], [LANI, MANAGER]].iter().cycle().zip(SHORT_GAME) {
        scene.play(players, &[play, play]).await;
    }
    let boards = scene.boards();
    assert_eq!(
        [&boards[0].mentioned, &boards[1].mentioned],
        [
            &[KAI, LANI].map(|it| it.id.to_string()),
            &[NOA, MANAGER].map(|it| it.id.to_string())
        ]
    );
    assert_eq!(
        boards
            .iter()
            .filter(|board| board.text().contains("wins!"))
            .count(),
        boards.len()
    );
}

#[tokio::test]
async fn the_board_command_serves_players_spectators_and_screen_readers() {
    let scene = Scene::new().await;
    scene.run(NOA, "board").await;
    scene.midgame("").await;
    let old = scene.look();
    scene.wait(HOUR).await;

    scene.run(LANI, "board").await;
    assert_eq!(scene.board().text(), old.text(), "the deadline stays");
    scene.run(NOA, "board").await;
    scene.run(KAI, "board text:true").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn without_the_message_content_intent_play_goes_on_another_way() {
    let mut transcripts = Vec::new();
    // The second time, the application's flags claim an intent that the gateway then refuses.
    for flag in [false, true] {
        let mut scene = Scene::unstarted().await;
        scene.discord().content_intent = false;
        scene.discord().content_flag = flag;
        scene.start().await;
        scene.run(KAI, "help").await;
        scene.begin(KAI, LANI, "size:4").await;
        scene.look();
        scene.say(KAI, "a1").await;

        let moves = SHORT_GAME.map(|play| format!("<@{BOT}> {play}"));
        scene
            .play([KAI, LANI], &moves.each_ref().map(String::as_str))
            .await;
        scene.board().says("wins!");
        transcripts.push(scene.transcript());
    }
    assert_eq!(transcripts[0], transcripts[1]);
    assert_snapshot!(transcripts[0]);
}

#[tokio::test]
async fn a_nickname_pings_nobody_and_formats_nothing() {
    let scene = Scene::new().await;
    scene.beat(SHOUT, STARS).await;
    scene.tap(SHOUT, &scene.look(), "Rematch").await;
    scene.run(SHOUT, "challenge").await;
    scene.run(STARS, "leaderboard").await;
    scene.run(Member::new(107, "\u{202E}"), "profile").await;
    let allowed = [only(SHOUT), only(STARS)].concat();
    assert!(
        scene
            .discord()
            .posted
            .iter()
            .flat_map(|message| &message.mentioned)
            .all(|id| allowed.contains(id))
    );
    // The last name would turn the snapshot's own line around.
    assert_snapshot!(scene.transcript().replace("\n\u{202E}", "\nU+202E"));
}

#[tokio::test]
async fn a_move_is_read_after_a_mention_or_a_number_and_by_the_stone_that_it_takes() {
    let [role, user] = [format!("<@&{BOT_ROLE}> a1-a3"), format!("<@{BOT}>, a1-a3")];
    for text in [&role, &user, "3. a1-a3", "a1 takes a2", "a1xa2"] {
        let scene = Scene::new().await;
        scene.small_midgame("").await;
        assert_eq!(scene.say(KAI, text).await.len(), 1, "{text}");
        scene.board().says("Last move: `a1-a3`");
    }
}

#[tokio::test]
async fn any_other_mention_gets_one_pointer_in_ten_minutes() {
    let mut scene = Scene::new().await;
    scene.small_midgame("").await;
    let pointers = async |scene: &Scene, member, text: String| {
        let answers = scene.say(member, &text).await;
        for answer in &answers {
            assert_eq!(answer.text().contains("/learn"), member == NOA);
            assert_eq!(answer.text().contains("`c4-c6`"), member != NOA);
        }
        answers.len()
    };
    assert_eq!(
        pointers(&scene, KAI, format!("<@{BOT}> how do I play?")).await,
        1
    );
    assert_eq!(pointers(&scene, KAI, format!("<@{BOT}> hello?")).await, 0);
    assert_eq!(pointers(&scene, NOA, format!("<@{BOT}> a1-a3")).await, 1);
    assert_eq!(
        pointers(&scene, OTHER_BOT, format!("<@{BOT}> hello")).await,
        0
    );
    assert_eq!(
        pointers(&scene, LANI, format!("<@&{}> hello", BOT_ROLE + 1)).await,
        0
    );
    scene.channel = ANNEX;
    assert_eq!(
        pointers(&scene, LANI, format!("hello <@&{BOT_ROLE}>")).await,
        1
    );
    scene.wait(11 * MINUTE).await;
    assert_eq!(pointers(&scene, KAI, format!("<@{BOT}>")).await, 1);
}

#[tokio::test]
async fn a_menu_is_reset_so_that_the_same_pick_can_be_tried_again() {
    let scene = Scene::new().await;
    scene.small_midgame("").await;
    let board = scene.board();
    for _ in 0..2 {
        scene
            .tap(LANI, &board, "a1-a3")
            .await
            .privately("isn't your turn");
    }
    scene.sql("CREATE TRIGGER no_room BEFORE INSERT ON jobs BEGIN SELECT RAISE(ROLLBACK, 'disk is full'); END").await;
    scene.tap(KAI, &board, "a1-a3").await.privately("Try again");
    assert_eq!(
        (scene.board().body, scene.board().files.len()),
        (board.body.clone(), 1)
    );
    scene.sql("DROP TRIGGER no_room").await;
    scene.tap(KAI, &board, "a1-a3").await;
    scene.board().says("Last move: `a1-a3`");
}

#[tokio::test]
async fn a_spectator_is_told_of_every_game_in_the_channel() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    let first = scene.board();
    scene.begin(NOA, MANAGER, "").await;
    scene
        .run(MODERATOR, "board")
        .await
        .privately("Game 2")
        .says(&first.id.to_string());
}
