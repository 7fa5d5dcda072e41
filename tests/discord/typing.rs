//! What players type that is not quite a move.

use crate::scene::*;

#[tokio::test]
async fn a_lone_pit_gets_its_jumps_as_buttons_and_plays_nothing() {
    let scene = Scene::new().await;
    scene.small_midgame("").await;
    for (member, chat) in [(LANI, "c2"), (NOA, "a1"), (KAI, "k9")] {
        assert!(scene.say(member, chat).await.is_empty(), "{chat}");
    }
    assert_eq!(
        scene.say(KAI, "c3").await[0].says("from c3").buttons(),
        ["c3 →"]
    );
    scene.say(KAI, "f6").await[0]
        .says("no jump from or to f6")
        .says("`a1-a3`");
    let answer = scene.say(KAI, "A3").await.remove(0);
    assert_eq!(answer.says("to a3").buttons(), ["a5 ↓", "a1 ↑"]);
    assert_eq!(scene.moves(1).await.len(), 4);

    scene
        .tap(LANI, &answer, "a1 ↑")
        .await
        .privately("isn't your turn");
    scene.tap(KAI, &answer, "a1 ↑").await;
    scene.board().says("Last move: `a1-a3`");
    assert!(
        scene
            .discord()
            .visible(CHANNEL)
            .all(|message| message.id != answer.id)
    );
}

#[tokio::test]
async fn resign_asks_its_player_and_nobody_else_can_answer() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    for (member, chat) in [(NOA, "resign"), (KAI, "resign?"), (KAI, "I won't resign")] {
        assert!(scene.say(member, chat).await.is_empty(), "{chat}");
    }
    let question = scene.say(LANI, "Resign.").await.remove(0);
    question.says("Resign game 1? **Kai** will win.");
    for label in ["Yes, resign", "Keep playing"] {
        for other in [KAI, NOA] {
            scene
                .tap(other, &question, label)
                .await
                .privately("for someone else");
        }
    }
    scene
        .tap(LANI, &question, "Keep playing")
        .await
        .says("Nothing has changed");
    scene.board().says("your turn");

    let question = scene.say(LANI, "resign").await.remove(0);
    let answer = scene.tap(LANI, &question, "Yes, resign").await;
    assert!(answer.id == question.id && answer.buttons().is_empty());
    scene.board().says("resigned");
    assert!(scene.say(LANI, "resign").await.is_empty());
}

#[tokio::test]
async fn undo_asks_a_member_and_has_a_limit() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    let asked = scene.say(LANI, "undo").await.remove(0);
    assert_eq!(asked.says("asks to take back `e6-e4`").pinged, only(KAI));
    let mut replies = 1;
    for _ in 0..12 {
        replies += scene.say(LANI, "takeback").await.len();
    }
    assert_eq!(replies, 8);
    scene.tap(KAI, &asked, "Agree").await;
    assert_eq!(scene.moves(1).await.len(), 3);
}

#[tokio::test]
async fn undo_against_the_computer_takes_back_one_move_however_often_it_arrives() {
    let scene = Scene::new().await;
    scene.run(KAI, "computer size:6 color:dark").await;
    for _ in 0..2 {
        let board = scene.board();
        scene.say(KAI, board.moves()[0]).await;
    }
    let events = scene.hold(|state| state.say(CHANNEL, KAI, "undo"));
    scene.release(&events).await;
    scene.release(&events).await;
    assert_eq!(scene.moves(1).await.len(), 2);

    scene.resign(KAI).await;
    assert!(scene.say(LANI, "undo").await.is_empty());
    scene.wait(HOUR).await;
    assert!(scene.say(KAI, "undo").await.is_empty());
}

#[tokio::test]
async fn undo_just_after_a_loss_to_the_computer_plays_on() {
    let scene = Scene::new().await;
    scene.run(KAI, "computer size:6 color:dark").await;
    for _ in 0..2 {
        let board = scene.board();
        scene.say(KAI, board.moves()[0]).await;
    }
    scene.resign(KAI).await;
    scene.say(KAI, "undo").await;
    scene.board().says("your turn");
}

#[tokio::test]
async fn what_a_button_says_can_be_typed() {
    let scene = Scene::new().await;
    scene.small_midgame("").await;
    scene.say(KAI, "a1 ←").await[0].says("Not played");
    scene.say(KAI, "a1 ↑").await[0].says("Last move: `a1-a3`");
    for word in ["Aufgeben", "投了", "I resign!"] {
        scene.say(KAI, word).await[0].says("Resign game 1?");
    }
    scene.say(KAI, "Take back").await[0].says("asks to take back");
}
