//! Many slow games in one direct message.

use crate::fake::{Member, Message};
use crate::scene::*;

/// Kai's direct message, with games 1, 2 and so on against members of another server. He is dark in each.
pub async fn games(sizes: &[&str]) -> Scene {
    let mut scene = Scene::new().await;
    let direct = scene.discord().open_direct_message(KAI);
    for (index, size) in sizes.iter().enumerate() {
        let line = format!("seek size:{size} clock:{}d", 5 - index);
        scene.channel = ABROAD;
        scene.run_agreeing(opponent(index + 1), &line).await;
        scene.channel = direct;
        scene.run_agreeing(KAI, &line).await.says("begins");
    }

    // Chance deals the colours.
    scene.stop().await;
    let kai = "(SELECT id FROM members WHERE user_id = 101)";
    scene.sql(&format!(
        "UPDATE places SET side = iif(side = 'dark', 'light', 'dark') WHERE game_id IN (SELECT id FROM games WHERE light = {kai});
        UPDATE games SET dark = light, light = dark WHERE light = {kai};
        INSERT INTO jobs (game_id, ordinal, revision, task) SELECT game_id, ordinal, 0, '\"board\"' FROM places;
        UPDATE places SET board_id = NULL"
    )).await;
    for channel in [direct, ABROAD] {
        scene.discord().channel(channel).messages.clear();
    }
    scene.start().await;
    scene
}

pub fn opponent(game: usize) -> Member {
    [LANI, NOA, MANAGER][game - 1]
}

pub fn board_of(scene: &Scene, channel: u64, game: i64) -> Message {
    let boards = scene.discord().boards(channel);
    boards
        .into_iter()
        .rfind(|board| board.is_about(game))
        .unwrap()
}

async fn moves(scene: &Scene) -> Vec<String> {
    scene.sql("SELECT moves FROM games ORDER BY id").await
}

#[tokio::test]
async fn a_move_goes_to_the_board_that_it_replies_to_or_the_only_game_that_can_take_it() {
    let scene = games(&["4", "4", "6"]).await;
    assert_eq!(scene.boards().len(), 3);
    scene.say(KAI, "h8").await[0].says("was not played");
    scene.say(KAI, "e5").await;
    let second = board_of(&scene, scene.channel, 2);
    scene.happen(|state| state.reply(KAI, &second, "a1")).await;
    assert_eq!(moves(&scene).await, ["", "a1", "e5"]);
    scene.say(KAI, "a2").await[0].says("light");
    scene.run(KAI, "move move:b2").await.says("You played");
    assert_eq!(moves(&scene).await, ["b2", "a1", "e5"]);
    assert_eq!(scene.boards().len(), 3);
}

#[tokio::test]
async fn a_move_that_two_games_can_take_gets_a_question() {
    for is_typed in [true, false] {
        let scene = games(&["4", "4"]).await;
        let question = if is_typed {
            scene.say(KAI, "a1").await.remove(0)
        } else {
            scene.run(KAI, "move move:a1").await
        };
        assert_eq!(question.buttons(), ["Game 1 · Lani", "Game 2 · Noa"]);
        assert_eq!(moves(&scene).await, ["", ""]);
        let answer = scene.tap(KAI, &question, "Game 2 · Noa").await;
        assert_eq!(answer.says("You played `a1`").id, question.id);
        assert_eq!(moves(&scene).await, ["", "a1"]);
    }
}

#[tokio::test]
async fn history_is_read_the_same_way_and_never_plays_a_move_in_a_second_game() {
    let mut scene = games(&["4", "4", "6"]).await;
    let first = board_of(&scene, scene.channel, 1);
    scene.stop().await;
    scene.discord().say(scene.channel, KAI, "b2");
    let reply = scene.discord().reply(KAI, &first, "a1");
    scene.discord().say(scene.channel, KAI, "e5");
    scene.start().await;
    assert_eq!(moves(&scene).await, ["a1", "", "e5"]);

    // Now only game 2 could take either of the first two.
    scene.restart().await;
    scene
        .happen(|state| state.edit(scene.channel, reply, "c1"))
        .await;
    scene.wait(4 * DAY + MINUTE).await;
    assert_eq!(moves(&scene).await, ["a1", "", "e5"]);
    let discord = scene.discord();
    assert_eq!(
        discord
            .posted
            .iter()
            .filter(|post| post.text().contains("Where shall I play"))
            .count(),
        1
    );
}

#[tokio::test]
async fn commands_and_words_ask_which_game_unless_they_reply_to_a_board() {
    let scene = games(&["4", "6"]).await;
    for line in ["resign", "abort", "takeback", "board", "board text:true"] {
        let question = scene.run(KAI, line).await;
        assert_eq!(question.privately("Which game").buttons().len(), 2);
    }
    scene
        .tap(KAI, &scene.run(KAI, "board").await, "Game 1 · Lani")
        .await;
    scene.last_posted().says("Game 1 ·");
    scene
        .tap(
            KAI,
            &scene.run(KAI, "board text:true").await,
            "Game 1 · Lani",
        )
        .await
        .says("Game 1 ·");
    scene.say(KAI, "resign").await[0].says("Which game");

    let first = board_of(&scene, scene.channel, 1);
    scene
        .happen(|state| state.reply(KAI, &first, "resign"))
        .await;
    scene
        .tap(KAI, scene.last_posted().says("game 1"), "Yes, resign")
        .await;

    // The finished game's board takes no move, and passes none on.
    let last = board_of(&scene, scene.channel, 1);
    scene.happen(|state| state.reply(KAI, &last, "a1")).await;
    scene.last_posted().says("was not played");
    assert_eq!(moves(&scene).await, ["", ""]);
}

#[tokio::test]
async fn the_computer_plays_beside_them_up_to_the_limit() {
    let scene = games(&["4"]).await;
    scene.run(KAI, "computer color:dark size:6").await;
    scene.run(KAI, "hint").await.says("Try");
    for _ in 2..20 {
        scene
            .run(KAI, "computer color:dark size:4")
            .await
            .says("begins");
    }
    assert_eq!(scene.boards().len(), 20);
    assert_eq!(scene.say(KAI, "a1").await[0].buttons().len(), 20);
    for line in ["computer", "seek"] {
        scene.run(KAI, line).await.privately("the limit");
    }
}

#[tokio::test]
async fn a_lessons_answer_is_not_played_in_a_game() {
    let scene = games(&["8"]).await;
    let lesson = scene.run(KAI, "learn").await;
    lesson.says("Lesson 1");
    let question = scene.say(KAI, "b2").await.remove(0);
    scene
        .tap(KAI, &question, "My puzzle or lesson")
        .await
        .says("Lesson");
    assert_eq!(moves(&scene).await, [""]);
}

/// The numbers of the games that a list links to, in order.
fn listed(list: &Message) -> Vec<String> {
    let text = list.text();
    text.split("[game ")
        .skip(1)
        .map(|rest| rest.split(']').next().unwrap().to_owned())
        .collect()
}

#[tokio::test]
async fn games_has_those_from_everywhere_with_the_most_pressing_first() {
    let mut scene = games(&["4", "5", "6"]).await;
    let direct = scene.channel;
    scene.say(KAI, "f6").await;
    scene.channel = CHANNEL;
    for _ in 0..3 {
        scene.beat(KAI, LANI).await;
    }
    scene.begin(KAI, LANI, "clock:2h").await;

    let list = scene.run(KAI, "games").await;
    list.privately(&format!("@me/{direct}/{}", board_of(&scene, direct, 2).id));
    assert_eq!(listed(&list), ["4", "2", "1", "3", "3", "2", "1"]);
    assert_eq!(list.text().matches('⏳').count(), 4);
    scene
        .run(LANI, "games player:@Kai")
        .await
        .lacks("@me")
        .lacks("Noa");

    scene.channel = ABROAD;
    assert_eq!(
        listed(&scene.run(MODERATOR, "games everyone:true").await),
        ["3", "2", "1"]
    );
}

#[tokio::test]
async fn next_game_brings_up_each_board_that_waits_wherever_it_is() {
    let mut scene = games(&["4", "6"]).await;
    let direct = std::mem::replace(&mut scene.channel, CHANNEL);
    scene.begin(KAI, LANI, "size:4 clock:7d").await;
    scene.channel = direct;
    scene.say(KAI, "e5").await;
    scene.tap(KAI, &scene.board(), "Next game").await;
    scene.tap(KAI, scene.board().says("Game 1 ·"), "a1").await;

    let elsewhere = scene.tap(KAI, &scene.board(), "Next game").await;
    let played = scene
        .tap(KAI, elsewhere.privately("from another channel"), "b2")
        .await;
    assert_eq!(moves(&scene).await, ["a1", "e5", "b2"]);
    scene
        .tap(KAI, &played, "Next game")
        .await
        .says("No game is waiting");

    // From a server, a direct message's game is shown to its player alone.
    scene.happen(|state| state.say(ABROAD, LANI, "a4")).await;
    let private = scene
        .tap(KAI, &board_of(&scene, CHANNEL, 3), "Next game")
        .await;
    scene
        .tap(KAI, private.privately("Last move: `a4`"), "a3-a1")
        .await;
    assert_eq!(moves(&scene).await[0], "a1 a4 a3-a1");
}

#[tokio::test]
async fn time_that_is_given_puts_off_the_loss_by_just_that_much() {
    for (clock, gift) in [("1d", DAY), ("3d+1h", DAY), ("5+0", MINUTE)] {
        let scene = Scene::new().await;
        scene.small_midgame(&format!("clock:{clock}")).await;
        let deadline = async || {
            let stored = scene
                .sql("SELECT format('%d', clock_state ->> '$.running[1].deadline') FROM games")
                .await;
            std::time::Duration::from_millis(stored[0].parse().unwrap())
        };
        let before = deadline().await;
        scene.wait(2 * MINUTE).await;
        scene
            .tap(KAI, &scene.board(), "Give time")
            .await
            .privately("their turn");
        scene
            .tap(NOA, &scene.board(), "Give time")
            .await
            .privately("is between");
        for _ in 0..2 {
            scene
                .tap(LANI, &scene.board(), "Give time")
                .await
                .privately("You gave");
        }
        assert_eq!(deadline().await, before + 2 * gift);
        scene.board().says("**Lani** has given 2 ");
        assert_eq!(scene.boards().len(), 1);

        let now = std::time::Duration::from_millis(scene.discord().now() as u64);
        scene.wait(before + gift - now).await;
        scene.board().says("your turn");
        scene.wait(gift + SECOND).await;
        scene.board().says("ran out of time");
    }
}

#[tokio::test]
async fn each_greeting_crosses_once_in_the_readers_language_and_chat_never_does() {
    let scene = games(&["4"]).await;
    let lani = Member {
        locale: "de",
        ..LANI
    };
    scene
        .happen(|state| state.command(ABROAD, lani, "help", &[]))
        .await;
    scene.say(KAI, "good luck").await[0]
        .says("**Good luck**")
        .lacks("/learn");
    let first = scene.board();
    scene
        .tap(KAI, &first, "Good luck")
        .await
        .privately("Sent to **Lani**");
    scene
        .tap(KAI, &first, "Good luck")
        .await
        .privately("already");
    scene.say(KAI, "a1").await;
    assert!(!scene.board().buttons().contains(&"Good luck"));

    let greetings = |channel| {
        let discord = scene.discord();
        let posts = discord
            .visible(channel)
            .filter(|post| !post.is_board() && post.content().contains('!'));
        posts
            .map(|post| post.content().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(greetings(ABROAD), ["**Kai**, in Partie 1: „Viel Glück!“"]);

    let last = scene.resign(KAI).await;
    scene.tap(KAI, &last, "Good game").await;
    assert_eq!(greetings(ABROAD).len(), 2);
    scene
        .tap(KAI, &scene.tap(KAI, &last, "Block").await, "Block")
        .await;
    scene
        .tap(LANI, &board_of(&scene, ABROAD, 1), "Good game")
        .await
        .says("Sent");
    assert_eq!(greetings(scene.channel), [""; 0]);
}

#[tokio::test]
async fn a_profile_leads_with_the_record_that_its_member_has() {
    let scene = games(&["4"]).await;
    crate::seeks::play(&scene, [(KAI, scene.channel), (LANI, ABROAD)], &SHORT_GAME).await;
    scene
        .run(KAI, "profile")
        .await
        .says("**Kai**\nBetween servers: rating 1662?")
        .lacks("No games");
}

#[tokio::test]
async fn a_reply_to_a_replaced_board_or_to_a_lesson_gets_a_question() {
    let scene = games(&["4", "4"]).await;
    let first = board_of(&scene, scene.channel, 1);
    for _ in 0..2 {
        scene.happen(|state| state.reply(KAI, &first, "a1")).await;
    }
    assert_eq!(scene.last_posted().buttons(), ["Game 2 · Noa"]);
    scene.say(KAI, "a2").await[0].says("Game 2 · **Noa**");

    let lesson = scene.run(KAI, "learn").await;
    scene.happen(|state| state.reply(KAI, &lesson, "b2")).await;
    let question = scene.last_posted();
    let to_lesson = *question.buttons().last().unwrap();
    scene.tap(KAI, &question, to_lesson).await.says("Yes, `b2`");
    assert_eq!(moves(&scene).await, ["a1", ""]);
}
