//! Profiles, lists of games, replays, records and reviews.

use konane::engine::Level;
use konane::rules::{Game, Opening};

use crate::scene::*;

#[tokio::test]
async fn a_profile_has_the_record_the_streak_the_chart_and_the_head_to_head() {
    let scene = Scene::new().await;
    scene.run(KAI, "profile player:@Lani").await.privately("**Lani** hasn't played here yet");
    for (winner, loser) in [(LANI, KAI), (KAI, LANI), (KAI, NOA)] {
        scene.beat(winner, loser).await;
    }
    let profile = scene.run(LANI, "profile player:@Kai").await;
    profile
        .says("2 won, 1 lost (67%)")
        .says("Streak: 2 won")
        .says("(provisional)")
        .says("Against **Lani**: 1 won, 1 lost");
    assert!(profile.alt().starts_with("Rating over 3 games: from 1500 to"));
    scene.run(KAI, "profile").await.lacks("Against");
}

#[tokio::test]
async fn games_lists_the_running_ones_first_and_pages_through_the_rest() {
    let mut scene = Scene::new().await;
    scene.begin(STARS, SHOUT, "").await;
    let link = format!("[game 1](https://discord.com/channels/{SERVER}/{CHANNEL}/{})", scene.board().id);
    scene.channel = ANNEX;
    for _ in 0..9 {
        scene.beat(SHOUT, STARS).await;
    }
    let page = scene.run(STARS, "games").await;
    let text = page.privately("[game 10]").text();
    assert!(text.lines().nth(2).is_some_and(|line| line.contains(&link) && line.ends_with("**your turn**")), "{text}");
    let older = scene.tap(STARS, &page, "Older").await;
    assert_eq!(older.says("[game 2]").says("lost").buttons(), ["Newer"]);

    assert_eq!(scene.suggestions(STARS, "replay game:1").await, [1, 10]);
    scene.channel = ABROAD;
    scene.run(STARS, "games").await.says("No games here yet");
    scene.run(STARS, "export game:1").await.says("no game 1");
}

#[tokio::test]
async fn a_record_is_tag_lines_and_numbered_moves_whatever_the_names() {
    const QUOTER: crate::fake::Member = crate::fake::Member::new(KAI.id, "K\"]\n[ai\\");
    let scene = Scene::new().await;
    scene.beat(QUOTER, LANI).await;
    let file = scene.run(LANI, "export").await.files.remove(0);
    let expected = r#"[Game "1"]
[Dark "K\"][ai\\"]
[Light "Lani"]
[Date "2025.01.15"]
[Size "4x4"]
[Opening "free"]
[Result "1-0"]
[Termination "dark wins on the last jump"]

1. a1 a4
2. a3-a1 c2-a2
3. a1-a3 c4-c2
4. c1-a1
1-0
"#;
    assert_eq!((file.name.as_str(), str::from_utf8(&file.bytes).unwrap()), ("konane-1.txt", expected));
}

#[tokio::test]
async fn a_replay_is_public_by_command_and_private_by_button() {
    let scene = Scene::new().await;
    let board = scene.beat(KAI, LANI).await;
    let replay = scene.run(NOA, "replay game:1").await;
    assert!(replay.says("7 moves").private_to.is_none() && replay.files[0].bytes.starts_with(b"GIF89a"));
    assert_eq!(scene.tap(NOA, &board, "Replay").await.privately("7 moves").files[0].bytes, replay.files[0].bytes);
    scene.run(NOA, "replay").await.privately("You haven't played here yet");
}

#[tokio::test]
async fn a_review_thinks_visibly_proves_the_losing_move_and_is_kept() {
    let mut scene = Scene::new().await;
    scene.begin(KAI, LANI, "size:4").await;
    scene.play([KAI, LANI], &SHORT_GAME[..6]).await;
    scene.run(KAI, "review").await.privately("still being played");
    scene.play([KAI, LANI], &SHORT_GAME[6..]).await;

    let review = scene.tap(LANI, &scene.board(), "Review").await;
    review
        .privately("**Proved:** light's move")
        .says("lost the game")
        .says("wins against any defence")
        .lacks("Estimate");
    assert_eq!(review.files.iter().map(|file| &file.name).collect::<Vec<_>>(), ["chances.png", "mistake.png"]);
    assert!(scene.discord().interactions.values().any(|interaction| interaction.callback == Some(5)));

    scene.restart().await;
    assert_eq!(scene.run(KAI, "review").await.text(), review.text());
    scene.sql("UPDATE reviews SET notes = json_set(notes, '$[7][0]', json('{\"chance\":0.25}'))").await;
    scene.run(KAI, "review").await.says("**Estimate:** nothing was proved. At the end, light had about a 25% chance");
}

#[tokio::test]
async fn the_largest_game_between_the_longest_names_has_every_record() {
    let mut game = Game::new("20".parse().unwrap(), Opening::Free);
    while let Some(play) = Level::ALL[1].choose(game.position(), Level::FULL_TIME, 1) {
        game.play(play).unwrap();
    }
    let (last, scene) = (game.last_move().unwrap(), Scene::new().await);
    scene.begin(STARS, SHOUT, "size:20").await;
    game.rewind(game.moves().len() - 1);
    scene.sql(&format!("UPDATE games SET moves = '{}'", game.move_list())).await;
    let board = scene.say([STARS, SHOUT][game.moves().len() % 2], &last.to_string()).await.remove(0);

    let [one, other] = scene.tap_together(&board, [(STARS, "Review"), (SHOUT, "Review")]).await;
    assert_eq!(one.files[0].bytes, other.files[0].bytes, "there is one analysis");
    for (button, files) in [("Replay", 1), ("Review", 2)] {
        assert_eq!(scene.tap(KAI, board.says("wins!"), button).await.lacks("…").files.len(), files);
    }
    for command in ["export", "profile", "games", "leaderboard by:rating"] {
        assert!(scene.run(SHOUT, command).await.lacks("…").lacks("@everyone").mentioned.is_empty());
    }
}
