//! Moderation and server settings.

use crate::fake::permission::{CREATE_THREADS, INVITED};
use crate::scene::*;

#[tokio::test]
async fn every_admin_command_checks_its_own_permission() {
    let scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    for member in [KAI, MANAGER] {
        scene.run(member, "admin end player:@Kai").await.privately("**Manage Messages**");
    }
    for line in ["settings threads:true", "channel channel:21 allowed:true", "hide player:@Kai", "void game:1"] {
        for member in [KAI, MODERATOR] {
            scene.run(member, &format!("admin {line}")).await.privately("**Manage Server**");
        }
    }
    scene.run(MANAGER, "admin settings").await.privately("any channel").says("A thread for each game: no");
    scene.run(NOA, "leaderboard").await.says("**Kai** · 1 won");
}

#[tokio::test]
async fn a_moderator_ends_a_members_game_in_this_channel_only() {
    let mut scene = Scene::new().await;
    scene.midgame("").await;
    scene.channel = ANNEX;
    scene.run(MODERATOR, "admin end player:@Lani").await.privately("has no game in this channel");
    scene.channel = CHANNEL;
    scene.run(MODERATOR, "admin end player:@Lani").await.privately("Game 1 is ended");
    scene.board().says("void: a moderator ended it");
    scene.run(KAI, "leaderboard").await.says("No games have counted");
}

#[tokio::test]
async fn games_start_only_in_allowed_channels_and_their_threads() {
    let mut scene = Scene::new().await;
    let card = scene.run(KAI, "challenge").await;
    scene.run(MANAGER, "admin channel channel:21 allowed:true").await.says("Games start in: <#21>");
    for line in ["challenge", "computer"] {
        scene.run(KAI, line).await.privately("games are played in <#21>");
    }
    scene.tap(LANI, &card, "Left hand").await.privately("games are played in <#21>");

    scene.discord().channel(CHANNEL).parent = Some(ANNEX);
    scene.begin(KAI, LANI, "").await;
    scene.channel = ABROAD;
    scene.begin(KAI, LANI, "").await;
    scene.channel = ANNEX;
    scene.run(MANAGER, "admin channel channel:21 allowed:false").await.says("any channel");
    scene.run(MANAGER, "admin channel channel:21 allowed:false").await.says("allow the others");

    scene.run(MANAGER, "admin channel channel:20 allowed:true").await;
    scene.happen(|state| state.delete_channel(CHANNEL)).await;
    scene.run(MANAGER, "admin channel allowed:true").await.says("any channel");
}

#[tokio::test]
async fn defaults_survive_a_restart_and_give_way_to_options() {
    let mut scene = Scene::new().await;
    scene.run(MANAGER, "admin settings size:14 × 17 opening:traditional clock:5m").await;
    scene.run(MANAGER, "admin settings size:3 clock:1h").await.privately("4 to 20");
    scene.restart().await;
    scene.run(KAI, "challenge").await.says("14×17 board, traditional opening, 5 minutes a move");
    scene.run(KAI, "challenge size:6 clock:1h").await.says("6×6 board, traditional opening, 1 hour a move");
}

#[tokio::test]
async fn old_boards_can_be_kept() {
    let scene = Scene::new().await;
    scene.run(MANAGER, "admin settings keep-boards:true").await.says("Old boards: kept");
    scene.beat(KAI, LANI).await;
    assert_eq!(scene.boards().len(), SHORT_GAME.len() + 1);
}

#[tokio::test]
async fn each_game_can_have_its_own_thread() {
    let mut scene = Scene::new().await;
    scene.run(MANAGER, "admin settings threads:true").await;
    for _ in 0..2 {
        scene.begin(STARS, SHOUT, "size:4").await;
    }
    assert!(scene.boards().is_empty());
    scene.channel = scene.last_posted().channel;
    assert!(scene.discord().channel(scene.channel).name.starts_with("Kōnane 2: ***"));
    scene.restart().await;
    scene.play([STARS, SHOUT], &SHORT_GAME).await;

    let card = scene.tap(SHOUT, &scene.board(), "Rematch").await;
    scene.tap(STARS, &card, "Accept").await;
    scene.board().says("Game 3");
}

#[tokio::test]
async fn a_game_that_cannot_have_a_thread_stays_in_its_channel_and_says_why() {
    let scene = Scene::new().await;
    scene.run(MANAGER, "admin settings threads:true").await;
    scene.discord().channel(CHANNEL).permissions = INVITED & !CREATE_THREADS;
    scene.begin(KAI, LANI, "size:4").await;
    scene.last_posted().says("**Create Public Threads**");
    scene.play([KAI, LANI], &SHORT_GAME).await;
}

#[tokio::test]
async fn a_hidden_member_leaves_the_standings_and_can_come_back() {
    let scene = Scene::new().await;
    scene.beat(KAI, LANI).await;
    scene.run(MANAGER, "admin hide player:@Kai").await.privately("hidden from the standings");
    for line in ["leaderboard", "leaderboard by:rating period:week"] {
        scene.run(LANI, line).await.says("1\\. **Lani**").lacks("Kai");
    }
    scene.run(MANAGER, "admin hide player:@Kai hidden:false").await;
    scene.run(LANI, "leaderboard").await.says("1\\. **Kai**");
}

#[tokio::test]
async fn voiding_a_result_leaves_the_standings_as_if_it_had_never_been() {
    let (scene, without) = (Scene::new().await, Scene::new().await);
    scene.beat(NOA, KAI).await;
    for scene in [&scene, &without] {
        scene.beat(KAI, LANI).await;
        scene.beat(LANI, KAI).await;
        scene.beat(KAI, LANI).await;
    }
    scene.run(MANAGER, "admin void game:1").await.privately("no longer counts");
    for line in ["leaderboard", "leaderboard by:rating", "leaderboard period:week", "profile"] {
        assert_eq!(scene.run(KAI, line).await.text(), without.run(KAI, line).await.text());
    }

    scene.run(MANAGER, "admin void game:1").await.privately("not in the standings");
    let record = scene.run(KAI, "export game:1").await.files.remove(0).bytes;
    assert!(str::from_utf8(&record).unwrap().contains("struck from the standings"));
    scene.run(MANAGER, "admin void game:9").await.privately("no game 9");
    scene.midgame("").await;
    scene.run(MANAGER, "admin void game:5").await.privately("still being played");
}
