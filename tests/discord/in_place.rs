//! A tapped move changes its board in place, wherever that tells its players as much as a new one would.

use crate::fake::{Member, Message, Trouble};
use crate::scene::*;

/// Taps a move, and returns the board that follows, and the requests that count towards Discord's limits.
async fn tap(scene: &Scene, member: Member, play: &str) -> (Message, usize) {
    let before = scene.discord().requests.len();
    scene.tap(member, &scene.board(), play).await;
    assert_eq!(scene.boards().len(), 1);
    let requests = scene.discord().requests[before..].to_vec();
    let limited = requests
        .iter()
        .filter(|(_, line, _)| line.contains("/channels/"));
    (
        scene.board().says(&format!("`{play}`")).clone(),
        limited.count(),
    )
}

#[tokio::test]
async fn a_whole_game_stays_on_one_board_and_costs_no_limited_request() {
    let scene = Scene::new().await;
    scene.begin(KAI, LANI, "size:4").await;
    let first = scene.board();
    for (player, play) in [KAI, LANI].into_iter().cycle().zip(SHORT_GAME) {
        let before = scene.board();
        let (board, limited) = tap(&scene, player, play).await;
        assert_eq!((board.id, limited, board.files.len()), (first.id, 0, 1));
        assert_ne!(board.files[0].bytes, before.files[0].bytes);
        assert!(board.pinged.is_empty());
    }
    scene.board().says("wins!");
}

#[tokio::test]
async fn a_board_is_posted_under_chat_and_for_a_player_who_needs_a_ping() {
    let scene = Scene::new().await;
    scene.small_midgame("").await;
    for (author, player, play) in [(NOA, KAI, "a1-a3"), (OTHER_BOT, LANI, "c2-a2")] {
        let old = scene.board();
        scene.say(author, "nice").await;
        assert_ne!(tap(&scene, player, play).await.0.id, old.id);
    }

    // No nudge has come between, since no clock has been looked at.
    scene.discord().advance(3 * MINUTE);
    assert_eq!(tap(&scene, KAI, "c3-e3").await.0.pinged, only(LANI));
}

#[tokio::test]
async fn a_player_who_has_looked_away_is_nudged_and_the_clock_runs_from_the_edit() {
    let scene = Scene::new().await;
    scene.small_midgame("clock:5+0").await;
    scene.wait(MINUTE).await;
    let (board, limited) = tap(&scene, KAI, "a1-a3").await;
    assert_eq!(limited, 0);
    board.says("(dark) · `4:00`").says("(light) · `5:00`");
    scene.wait(30 * SECOND).await;
    tap(&scene, LANI, "c2-a2").await.0.says("(light) · `4:30`");

    scene.wait(2 * MINUTE).await;
    assert_eq!(scene.last_posted().says("it's your turn").pinged, only(KAI));
    scene.wait(2 * MINUTE - SECOND).await;
    scene.board().says("your turn");
    scene.wait(2 * SECOND).await;
    scene.board().says("ran out of time");
}

#[tokio::test]
async fn kept_boards_and_boards_that_are_asked_for_are_posted() {
    let scene = Scene::new().await;
    scene.small_midgame("").await;
    let (edited, _) = tap(&scene, KAI, "a1-a3").await;
    scene.run(LANI, "board").await;
    assert_ne!(scene.board().id, edited.id);

    scene.run(MANAGER, "admin settings keep-boards:true").await;
    scene.tap(LANI, &scene.board(), "c2-a2").await;
    assert_eq!(scene.boards().len(), 2);
    scene.boards()[0].says("Last move: `a1-a3`");
}

#[tokio::test]
async fn an_edit_that_fails_or_is_in_doubt_is_followed_by_a_post() {
    for trouble in [
        Trouble::Status(500),
        Trouble::Upload(400, 50_035),
        Trouble::LostReply,
        Trouble::Hang,
        Trouble::Html(403),
    ] {
        let scene = Scene::new().await;
        scene.small_midgame("").await;
        let old = scene.board();
        scene.discord().fail("/callback", trouble, 1);
        let (board, limited) = tap(&scene, KAI, "a1-a3").await;
        assert!(board.id != old.id && limited == 2, "{trouble:?}");
        assert_eq!(tap(&scene, LANI, "c2-a2").await.0.id, board.id);
    }
}

#[tokio::test]
async fn the_computers_answer_comes_in_place_however_long_it_thinks() {
    for (level, move_time) in [(1, SECOND / 50), (6, SECOND)] {
        let mut scene = Scene::unstarted().await;
        scene.effort.move_time = move_time;
        scene.start().await;
        scene
            .run(KAI, &format!("computer level:{level} size:10 color:dark"))
            .await;
        let first = scene.board();
        for _ in 0..2 {
            let (board, limited) = tap(&scene, KAI, scene.board().moves()[0]).await;
            assert_eq!((board.says("your turn").id, limited), (first.id, 0));
        }
        assert_eq!(scene.moves(1).await.len(), 4);
    }
}

#[tokio::test]
async fn after_a_restart_a_board_stays_put_unless_something_was_said_meanwhile() {
    let mut scene = Scene::new().await;
    scene.small_midgame("").await;
    tap(&scene, KAI, "a1-a3").await;
    scene.restart().await;
    assert_eq!(tap(&scene, LANI, "c2-a2").await.1, 0);

    scene.stop().await;
    scene.say(NOA, "nice").await;
    scene.start().await;
    assert_eq!(tap(&scene, KAI, "c3-e3").await.1, 2);
}

#[tokio::test]
async fn a_changed_board_that_is_deleted_while_the_bot_is_away_comes_back() {
    let mut scene = Scene::new().await;
    scene.small_midgame("").await;
    let (board, _) = tap(&scene, KAI, "a1-a3").await;
    scene.stop().await;
    scene.discord().delete(CHANNEL, board.id);
    scene.say(NOA, "tidy").await;
    scene.start().await;
    scene.board().says("Last move: `a1-a3`");
}

#[tokio::test]
async fn a_board_that_is_ahead_of_an_old_copy_of_the_database_makes_way_when_it_is_tapped() {
    let mut scene = Scene::new().await;
    scene.small_midgame("").await;
    let copy = scene.folder.path().join("copy.db");
    scene.stop().await;

    std::fs::copy(scene.database(), &copy).unwrap();
    scene.start().await;
    tap(&scene, KAI, "a1-a3").await;
    scene.stop().await;
    std::fs::rename(copy, scene.database()).unwrap();
    scene.start().await;

    scene.tap(LANI, &scene.board(), "c2-a2").await;
    scene.board().says("Last move: `f3-d3`");
    assert_eq!(scene.boards().len(), 1);
}
