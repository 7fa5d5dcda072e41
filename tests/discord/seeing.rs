//! What reaches a member who has link previews off, or who listens to a screen reader.

use crate::fake::Message;
use crate::scene::*;

fn has_no_embed(message: &Message) -> bool {
    message.body["embeds"].as_array().is_none_or(Vec::is_empty)
}

#[tokio::test]
async fn boards_and_the_first_page_of_help_need_no_embed() {
    let scene = Scene::new().await;
    scene.midgame("").await;
    let board = scene.board();
    assert!(has_no_embed(&board) && board.files.len() == 1);
    assert_eq!(board.content().lines().count(), 5);
    for line in ["help", "board text:true", "learn", "puzzle", "analysis"] {
        let page = scene.run(NOA, line).await;
        assert!(has_no_embed(&page) && !page.content().is_empty(), "{line}");
    }
    scene.run(NOA, "help").await.says("preview website links");
    assert!(has_no_embed(&scene.resign(LANI).await));
}

#[tokio::test]
async fn a_screen_reader_gets_the_last_move_and_then_the_legal_moves_each_once() {
    let scene = Scene::new().await;
    let panel = scene.run(LANI, "preferences").await;
    scene.tap(LANI, &panel, "Text boards: off").await;
    scene.begin(KAI, LANI, "size:6").await;
    scene.play([KAI, LANI], &["c3", "d3", "a3-c3"]).await;
    for board in [scene.board(), scene.run(LANI, "board text:true").await] {
        let heard = format!(
            "{}\n{}",
            board.text(),
            board
                .files
                .iter()
                .flat_map(|file| file.alt.clone())
                .collect::<String>()
        );
        let lines: Vec<_> = heard.lines().collect();
        assert_eq!(
            lines[1..3],
            [
                "Last move: `a3-c3`",
                "Legal moves: b5-b3 d5-d3 f3-d3 f3-b3 b1-b3 d1-d3"
            ]
        );
        for once in ["a3-c3", "d5-d3", "f3-d3", "d1-d3", "Empty:"] {
            assert_eq!(heard.matches(once).count(), 1, "{once} in {heard}");
        }
        assert!(!heard.contains("ring") && !heard.contains("```") && has_no_embed(&board));
    }
}

#[tokio::test]
async fn a_board_against_the_computer_has_no_deadline() {
    let scene = Scene::new().await;
    scene.run(KAI, "computer color:dark").await;
    scene.board().says("your turn").lacks("<t:");
}
