//! Three ways to move, and what is not a move.

use std::collections::BTreeSet;

use crate::fake::BOT;
use crate::scene::*;

#[tokio::test]
async fn a_whole_game_typed_leaves_one_board_and_a_win_on_the_leaderboard() {
    let scene = Scene::new().await;
    let last = scene.beat(KAI, LANI).await;
    last.says(&format!("{} wins! **Lani** has no jump left.", mention(KAI))).says("`c1-a1`, taking 1");
    assert_eq!(last.buttons(), ["Rematch", "Replay", "Review"]);
    assert_eq!(scene.boards().len(), 1);
    let standings = scene.run(NOA, "leaderboard").await;
    standings.says("1\\. **Kai** · 1 won, 0 lost (100%)").says("2\\. **Lani** · 0 won, 1 lost (0%)");
}

#[tokio::test]
async fn a_whole_game_by_slash_command_with_autocomplete() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "size:4").await;
    assert_eq!(scene.suggestions(KAI, "move move:A").await, ["a1", "a3"]);
    assert!(scene.suggestions(LANI, "move move:").await.is_empty());
    for (&player, play) in [KAI, LANI].iter().cycle().zip(SHORT_GAME) {
        assert!(scene.suggestions(player, "move move:").await.contains(&play.into()));
        scene.run(player, &format!("move move:{play}")).await.privately(&format!("You played `{play}`"));
    }
    scene.board().says("wins!");
}

#[tokio::test]
async fn a_whole_game_from_the_menu() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    for &player in [KAI, LANI].iter().cycle() {
        let board = scene.board();
        let Some(play) = board.choices().pop() else { break };
        scene.tap(player, &board, play).await;
        scene.board().says(&format!("Last move: `{play}`"));
    }
    scene.board().says("has no jump left");
    assert_eq!(scene.boards().len(), 1);
}

#[tokio::test]
async fn every_removal_is_within_reach_of_a_tap() {
    let mut scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    assert_eq!(scene.board().choices().len(), 32);

    scene.channel = ANNEX;
    scene.begin(KAI, LANI, "size:20").await;
    let (board, mut reached, mut last) = (scene.board(), BTreeSet::new(), None);
    for part in board.choices() {
        let menu = last.insert(scene.tap(KAI, &board, part).await);
        reached.extend(menu.privately("Stone").choices().into_iter().map(str::to_owned));
    }
    assert_eq!(reached.len(), 200);
    scene.tap(KAI, &last.unwrap(), "t20").await.privately("You played `t20`");
    scene.board().says("`t20` removed");
}

#[tokio::test]
async fn chat_stays_chat() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    for (member, text) in [(KAI, "gg"), (KAI, "b4"), (KAI, "o7"), (KAI, "g5-e5?"), (LANI, "d4"), (NOA, "d2-d4")] {
        assert!(scene.say(member, text).await.is_empty(), "{text} was answered");
    }
    assert!(scene.say(OTHER_BOT, "d2-d4").await.is_empty());
    scene.board().says("Last move: `e6-e4`");
}

#[tokio::test]
async fn a_channel_without_a_game_never_reaches_the_database() {
    let mut scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    scene.channel = ANNEX;
    scene.midgame("").await;

    let club = scene.bot().club();
    // The clocks look at the database too, so only a stretch without a tick shows anything.
    for attempt in 0.. {
        let before = club.store().visits();
        scene.happen(|state| ["hello", "d4", "d2-d4"].map(|text| state.say(CHANNEL, KAI, text))).await;
        scene.say(KAI, "hello in a channel with a game").await;
        if club.store().visits() == before {
            break;
        }
        assert!(attempt < 100, "chat reaches the database");
    }
}

#[tokio::test]
async fn refusals_teach_and_are_cleared_at_the_next_move() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    scene.say(KAI, "d2-d4").await[0].says("takes one stone off before anyone jumps").says("You can remove `a1`");
    scene.say(KAI, "e4").await[0].says("the stone on e4 is light, not yours");
    scene.play([KAI, LANI], &["d4", "e4"]).await;

    let refusal = &scene.say(KAI, "b4-c4").await[0];
    refusal.says("stones jump, they never slide").says("The stone on b4 can play `b4-d4`");
    assert!(refusal.mentioned.is_empty());
    scene.say(KAI, "a1-c3").await[0].says("no diagonal jumps").says("a1 has no jump now");
    scene.say(LANI, "e6-e4").await[0].says("It isn't your turn yet");
    scene.run(KAI, "move move:d2-d40").await.privately("d40 is off the board");
    scene.run(KAI, "move move:@everyone").await.privately("can't read that as a move").lacks("everyone");
    scene.run(NOA, "move move:d2-d4").await.privately("You have no game in this channel");

    scene.play([KAI, LANI], &["b4-d4"]).await;
    scene.board().says("Last move: `b4-d4`");
    assert!(scene.discord().visible(CHANNEL).all(|message| !message.text().contains("Not played")));
}

#[tokio::test]
async fn replies_to_illegal_moves_are_limited_but_a_legal_one_still_plays() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    let mut replies = Vec::new();
    for _ in 0..12 {
        replies.extend(scene.say(KAI, "a1-a2").await);
    }
    assert_eq!(replies.len(), 8);
    replies[7].says("I'll stay quiet");
    scene.play([KAI, LANI], &["g5-e5"]).await;
}

#[tokio::test]
async fn a_spectator_a_stale_menu_and_the_wrong_turn_each_get_their_own_explanation() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    let first = scene.board();
    scene.tap(NOA, &first, "d4").await.privately("That game is between **Kai** and **Lani**");
    scene.tap(LANI, &first, "d4").await.privately("It isn't your turn yet");
    scene.play([KAI, LANI], &["d4", "e4"]).await;
    scene.tap(KAI, &first, "a1").await.privately("The game has moved on").says(&scene.board().id.to_string());
    scene.resign(KAI).await;
    scene.tap(KAI, &first, "a1").await.privately("Game 1 is over");
}

#[tokio::test]
async fn an_edit_mends_a_typo_but_never_plays_in_a_later_turn() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    scene.play([KAI, LANI], &["d4", "e4"]).await;
    let typo = scene.happen(|state| state.say(CHANNEL, KAI, "b4-d5")).await;
    scene.happen(|state| state.edit(CHANNEL, typo, "b4-d4")).await;
    scene.board().says("Last move: `b4-d4`");
    scene.play([LANI, KAI], &["e6-e4"]).await;
    scene.happen(|state| state.edit(CHANNEL, typo, "g5-e5")).await;
    scene.board().says("Last move: `e6-e4`");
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
    assert_eq!(scene.discord().visible(CHANNEL).filter(|message| message.text().contains("anyone")).count(), 1);

    let events = scene.hold(|state| state.say(CHANNEL, KAI, "g5-e5"));
    scene.release(events.iter().chain(&events)).await;
    assert_eq!(scene.discord().posted.len(), before + 2);
    scene.tap(LANI, &scene.run(KAI, "takeback").await, "Agree").await;
    scene.release(&events).await;
    scene.board().says("Last move: `e6-e4`");
}

#[tokio::test]
async fn an_answer_that_overtakes_its_move_is_played_after_it() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    for (moves, last) in [(["d4", "e4"], "`e4` removed"), (["b4-d4", "e6-e4"], "`e6-e4`")] {
        let events = scene.hold(|state| [state.say(CHANNEL, KAI, moves[0]), state.say(CHANNEL, LANI, moves[1])]);
        scene.release(&events[1..]).await;
        scene.release(&events[..1]).await;
        scene.board().says(last);
    }
    assert!(scene.discord().visible(CHANNEL).all(|message| !message.text().contains("isn't your turn")));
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
    assert_eq!([&boards[0].mentioned, &boards[1].mentioned], [&only(KAI), &only(NOA)]);
    assert_eq!(boards.iter().filter(|board| board.text().contains("wins!")).count(), boards.len());
}

#[tokio::test]
async fn the_board_command_serves_players_spectators_and_screen_readers() {
    let scene = Scene::new().await;
    scene.run(NOA, "board").await.privately("no game in this channel yet");
    scene.midgame("").await;
    let old = scene.board();
    scene.wait(HOUR).await;

    scene.run(LANI, "board").await.privately("Here comes the board");
    let new = scene.board();
    assert!(new.id > old.id && scene.boards().len() == 1);
    assert_eq!(new.text(), old.text(), "the deadline stays");
    assert!(new.mentioned.is_empty());

    let copy = scene.run(NOA, "board").await;
    assert_eq!((copy.privately("Game 1").files.len(), copy.buttons().len()), (1, 0));
    scene
        .run(KAI, "board text:true")
        .await
        .privately(" 4 o . . x o x o x")
        .says("Legal moves: b2-b4 b6-b4 c5-e5 e3-e5 g5-e5");
}

#[tokio::test]
async fn without_the_message_content_intent_play_goes_on_another_way() {
    // The second time, the application's flags claim an intent that the gateway then refuses.
    for flag in [false, true] {
        let mut scene = Scene::unstarted().await;
        scene.discord().content_intent = false;
        scene.discord().content_flag = flag;
        scene.start().await;
        scene.run(KAI, "help").await.says("Plain typing is off");
        scene.begin(KAI, LANI, "size:4").await;
        scene.board().says("Plain typing is off. Use the menu, `/move`, or @mention me");
        assert!(scene.say(KAI, "a1").await.is_empty());

        let moves = SHORT_GAME.map(|play| format!("<@{BOT}> {play}"));
        scene.play([KAI, LANI], &moves.each_ref().map(String::as_str)).await;
        scene.board().says("wins!");
    }
}

#[tokio::test]
async fn a_nickname_pings_nobody_and_formats_nothing() {
    let scene = Scene::new().await;
    scene.beat(SHOUT, STARS).await.says(&"\\*".repeat(32)).lacks("@everyone").lacks("<@103>").lacks("[x](");
    scene.tap(SHOUT, &scene.board(), "Rematch").await;
    scene.run(SHOUT, "challenge").await;
    scene.run(STARS, "leaderboard").await.lacks("@everyone");
    let allowed = [only(SHOUT).to_vec(), only(STARS).to_vec(), Vec::new()];
    let discord = scene.discord();
    assert!(discord.posted.iter().chain(discord.visible(CHANNEL)).all(|message| allowed.contains(&message.mentioned)));
}
