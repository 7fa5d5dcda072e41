//! Seeing who waits, and taking them up.

use crate::fake::Message;
use crate::scene::*;
use crate::seeks::run;

fn cards(scene: &Scene, channel: u64) -> Vec<Message> {
    let discord = scene.discord();
    discord
        .visible(channel)
        .filter(|post| post.content().contains("is looking for a game"))
        .cloned()
        .collect()
}

async fn count_games(scene: &Scene) -> usize {
    scene
        .sql("SELECT 'a game' FROM games WHERE origin = 'seek'")
        .await
        .len()
}

async fn lobby(scene: &mut Scene, channel: u64) -> Message {
    let games = run(scene, (MODERATOR, channel), "games").await;
    scene.tap(MODERATOR, &games, "Who is waiting?").await
}

#[tokio::test]
async fn a_seek_has_a_card_in_its_channel_and_two_taps_make_one_game() {
    let mut scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    run(&mut scene, (KAI, CHANNEL), "seek size:6").await;
    let card = cards(&scene, CHANNEL).remove(0);
    card.says("**Kai** `1662?`").says("6×6");
    scene
        .tap(KAI, &card, "Play Kai")
        .await
        .privately("your own");

    let answers = scene
        .tap_together(&card, [(LANI, "Play Kai"), (NOA, "Play Kai")])
        .await;
    assert_eq!(
        answers
            .iter()
            .filter(|it| it.text().contains("has ended"))
            .count(),
        1
    );
    assert_eq!(count_games(&scene).await, 1);
    assert!(cards(&scene, CHANNEL).is_empty());
    scene.board().says("6×6").says("`1662?`");
}

#[tokio::test]
async fn a_card_goes_however_its_seek_ends() {
    for way in [
        "cancel",
        "replace",
        "expire",
        "forget-me",
        "admin ban player:@Kai",
        "admin hide player:@Kai",
    ] {
        let mut scene = Scene::new().await;
        let waiting = run(&mut scene, (KAI, CHANNEL), "seek clock:5m").await;
        assert_eq!(cards(&scene, CHANNEL).len(), 1);
        match way {
            "cancel" => _ = scene.tap(KAI, &waiting, "Cancel").await,
            "replace" => _ = run(&mut scene, (KAI, ANNEX), "seek").await,
            "expire" => scene.wait(15 * MINUTE).await,
            "forget-me" => {
                _ = scene
                    .tap(KAI, &scene.run(KAI, way).await, "Erase my data")
                    .await
            }
            _ => _ = scene.run(MANAGER, way).await,
        }
        scene.wait(SECOND).await;
        assert!(cards(&scene, CHANNEL).is_empty(), "{way}");
    }
}

#[tokio::test]
async fn the_lobby_is_seen_without_seeking_and_a_stranger_is_played_only_after_agreeing() {
    let mut scene = Scene::new().await;
    lobby(&mut scene, CHANNEL)
        .await
        .privately("Nobody is waiting");
    run(&mut scene, (LANI, ABROAD), "seek size:5").await;
    let waiting = run(&mut scene, (KAI, ABROAD), "seek size:6").await;
    assert_eq!(
        waiting.says("**Lani** `1500?` · 5×5").buttons()[0],
        "Play Lani"
    );

    let seen = lobby(&mut scene, CHANNEL).await;
    assert_eq!(seen.buttons(), ["Play Lani", "Play Kai"]);
    let question = scene.tap(MODERATOR, &seen, "Play Kai").await;
    assert_eq!(count_games(&scene).await, 0);
    scene
        .tap(MODERATOR, question.says("another server"), "Continue")
        .await
        .says("begins")
        .says("6×6");
}

#[tokio::test]
async fn a_button_that_was_shown_before_a_ban_or_a_closed_lobby_pairs_nobody() {
    for (channel, line) in [
        (CHANNEL, "admin settings lobby:false"),
        (ABROAD, "admin settings lobby:false"),
        (CHANNEL, "admin ban player:@Lani"),
        (ABROAD, "admin ban player:@Moderator"),
        (CHANNEL, "admin hide player:@Lani"),
    ] {
        let mut scene = Scene::new().await;
        run(&mut scene, (LANI, ABROAD), "seek size:5").await;
        let seen = run(&mut scene, (MODERATOR, CHANNEL), "seek size:6").await;
        run(&mut scene, (MANAGER, channel), line).await;
        scene
            .tap(MODERATOR, &seen, "Play Lani")
            .await
            .privately("has ended");
        lobby(&mut scene, CHANNEL).await.lacks("Lani");
    }
}

#[tokio::test]
async fn seeks_that_fit_are_paired_as_soon_as_both_are_free() {
    for channel in [CHANNEL, ABROAD] {
        let mut scene = Scene::new().await;
        run(&mut scene, (KAI, CHANNEL), "seek").await;
        scene.midgame("").await;
        run(&mut scene, (NOA, channel), "seek")
            .await
            .says("looking for");
        scene.wait(HOUR).await;
        assert_eq!(count_games(&scene).await, 0);

        scene.channel = CHANNEL;
        let before = scene.discord().posted.len();
        scene.resign(LANI).await;
        assert_eq!(count_games(&scene).await, 1);
        let discord = scene.discord();
        assert!(
            discord.posted[before..]
                .iter()
                .any(|post| post.pinged.contains(&NOA.id.to_string()))
        );
    }
}

#[tokio::test]
async fn the_nearer_rating_is_preferred_and_a_challenge_shows_both() {
    let mut scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    scene.beat(MANAGER, NOA).await;
    run(&mut scene, (KAI, ANNEX), "challenge opponent:@Lani")
        .await
        .says("`1662?`")
        .says("`1338?`");
    run(&mut scene, (KAI, CHANNEL), "seek size:5").await;
    run(&mut scene, (LANI, CHANNEL), "seek size:6").await;
    run(&mut scene, (NOA, ANNEX), "seek")
        .await
        .says("Lani")
        .says("`1338?`");
}

#[tokio::test]
async fn a_seek_that_has_waited_for_hours_is_not_used_up_by_a_fast_one() {
    let mut scene = Scene::new().await;
    run(&mut scene, (KAI, CHANNEL), "seek").await;
    scene.wait(8 * HOUR).await;
    run(&mut scene, (LANI, ABROAD), "seek clock:15s")
        .await
        .says("looking for");
    run(&mut scene, (NOA, ABROAD), "seek clock:1d")
        .await
        .says("Kai")
        .says("begins");
}
