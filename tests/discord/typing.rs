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
