//! An organiser's slips, and what a finished tournament or season leaves behind.

use crate::club_night::post;
use crate::fake::Member;
use crate::fake::permission::MANAGE_ROLES;
use crate::scene::*;
use crate::tournaments::{FOUR, dark_wins, live, member, open, play_out, started, tables};

const ROLE: u64 = 77;

async fn set_result(scene: &Scene, winner: Member, loser: Member) -> crate::fake::Message {
    scene
        .run(
            MODERATOR,
            &format!("tournament result winner:{} loser:{}", winner.id, loser.id),
        )
        .await
}

#[tokio::test]
async fn a_semi_final_can_be_corrected_until_the_final_has_a_move() {
    let scene = started("format:knockout", &FOUR).await;
    let [first, (_, [wrong, right])] = tables(&scene).await[..] else {
        panic!()
    };
    dark_wins(&scene, first).await;
    set_result(&scene, wrong, right).await;
    assert!(tables(&scene).await[0].1.contains(&wrong));

    set_result(&scene, right, wrong).await.says("set a result");
    let [(thread, finalists)] = tables(&scene).await[..] else {
        panic!("there is one final")
    };
    assert!(finalists.contains(&right) && finalists.contains(&first.1[0]));

    scene
        .happen(|state| state.say(thread, finalists[0], "a1"))
        .await;
    set_result(&scene, wrong, right)
        .await
        .privately("it stands");
}

#[tokio::test]
async fn a_swiss_is_paired_anew_from_a_correction_that_comes_before_any_move() {
    let scene = started("format:swiss", &FOUR).await;
    let [first, (_, [wrong, right])] = tables(&scene).await[..] else {
        panic!()
    };
    dark_wins(&scene, first).await;
    set_result(&scene, wrong, right).await;
    set_result(&scene, right, wrong).await;
    let tables = tables(&scene).await;
    assert_eq!(tables.len(), 2);
    assert!(
        tables
            .iter()
            .any(|(_, pair)| pair.contains(&right) && pair.contains(&first.1[0]))
    );
}

#[tokio::test]
async fn ending_a_game_from_the_channel_sends_the_opponent_through_and_can_be_undone() {
    let scene = started("format:knockout", &FOUR).await;
    let [(thread, _), second] = tables(&scene).await[..] else {
        panic!()
    };
    scene
        .run(KAI, "board")
        .await
        .privately(&format!("<#{thread}>"));
    dark_wins(&scene, second).await;
    scene.run(MODERATOR, "admin end player:@Kai").await;
    assert!(tables(&scene).await[0].1.contains(&MANAGER));
    set_result(&scene, KAI, MANAGER).await;
    assert!(tables(&scene).await[0].1.contains(&KAI));
}

#[tokio::test]
async fn a_name_that_begins_like_a_number_is_a_name_and_two_events_get_a_choice() {
    let scene = Scene::new().await;
    for name in ["Cup", "1h blitz", "Shield"] {
        scene
            .run(MODERATOR, &format!("tournament create name:{name}"))
            .await;
    }
    scene
        .run(MODERATOR, "tournament cancel tournament:1h blitz")
        .await
        .says("blitz** is cancelled");
    let question = scene.run(MODERATOR, "tournament cancel").await;
    assert_eq!(question.buttons(), ["3: Shield", "1: Cup"]);
    scene
        .tap(MODERATOR, &question, "3: Shield")
        .await
        .says("**Shield** is cancelled");
}

#[tokio::test]
async fn after_a_weekly_night_show_and_result_mean_the_one_just_played() {
    let scene = started("format:knockout repeat:weekly", &[KAI, LANI, NOA]).await;
    dark_wins(&scene, tables(&scene).await[0]).await;
    let (_, [dark, light]) = tables(&scene).await[0];
    play_out(&scene).await;
    live(&scene).await.says("Club night (2)");
    scene
        .run(NOA, "tournament show")
        .await
        .says("Final standings");
    set_result(&scene, light, dark).await;
    scene.run(light, "profile").await.says("🏆 Club night");
    assert_eq!(scene.sql("SELECT name FROM tournaments").await.len(), 2);
}

#[tokio::test]
async fn a_season_is_renamed_without_a_crowning_and_all_who_tie_are_crowned() {
    let scene = Scene::new().await;
    scene.run(MANAGER, "admin season name:Wniter").await;
    scene
        .run(MANAGER, "admin season name:Wintr")
        .await
        .says("is now called");
    for id in 300..312 {
        scene.beat(member(id), KAI).await;
    }
    scene
        .run(MANAGER, "admin season name:Winter rename:true")
        .await
        .says("is now called");
    assert_eq!(scene.sql("SELECT 'a title' FROM titles").await.len(), 0);
    scene
        .run(MANAGER, "admin season name:Spring")
        .await
        .says("Winter");
    assert_eq!(scene.sql("SELECT 'a title' FROM titles").await.len(), 12);
}

#[tokio::test]
async fn the_champions_role_follows_the_latest_title_or_names_the_permission() {
    let scene = Scene::new().await;
    let holders = || {
        scene
            .discord()
            .role_holders
            .iter()
            .map(|&(user, _)| user)
            .collect::<Vec<_>>()
    };
    scene
        .discord()
        .roles
        .extend([(ROLE, 0), (ROLE + 1, MANAGE_ROLES)]);
    scene
        .run(MANAGER, "admin settings champion-role:78")
        .await
        .privately("only an honour");
    scene
        .run(MANAGER, "admin settings champion-role:77")
        .await
        .says("Manage Roles");
    scene.run(MANAGER, "admin season name:Winter").await;
    scene.beat(MANAGER, KAI).await;
    scene.run(MANAGER, "admin season name:Spring").await;
    post(&scene, "can't pass on").says("Manage Roles");

    scene.discord().channel(CHANNEL).permissions |= MANAGE_ROLES;
    scene.beat(MODERATOR, KAI).await;
    scene.run(MANAGER, "admin season name:Summer").await;
    assert_eq!(holders(), [MODERATOR.id]);

    open(&scene, "format:knockout", &[KAI, LANI, NOA]).await;
    scene.run(MODERATOR, "tournament start").await;
    dark_wins(&scene, tables(&scene).await[0]).await;
    let (_, [dark, light]) = tables(&scene).await[0];
    play_out(&scene).await;
    assert_eq!(holders(), [dark.id]);
    set_result(&scene, light, dark).await;
    assert_eq!(holders(), [light.id]);
}

#[tokio::test]
async fn a_picture_draws_the_username_for_a_name_that_it_cannot_draw_truly() {
    let bracket = async |names: [&'static str; 3]| {
        let players: Vec<_> = (300..)
            .zip(names)
            .map(|(id, name)| Member::new(id, name))
            .collect();
        let scene = started("format:knockout", &players).await;
        let mut shown = scene.run(NOA, "tournament show").await;
        for name in names {
            shown.says(name);
        }
        shown.files.remove(0).bytes
    };
    let by_username = bracket(["user300", "user301", "user302"]).await;
    assert_eq!(bracket(["さくら", "🦈", "שלום"]).await, by_username);
    assert_ne!(
        bracket(["Kaʻiulani", "user301", "user302"]).await,
        by_username
    );
}

#[tokio::test]
async fn two_of_one_name_are_told_apart() {
    let players = [KAI, Member::new(300, "kai"), NOA];
    let scene = started("", &players).await;
    live(&scene)
        .await
        .says("**Kai (user101)**")
        .says("**kai (user300)**")
        .says("**Noa**");
}

#[tokio::test]
async fn the_tournament_just_played_is_the_one_that_ended_last() {
    let scene = started("format:knockout", &[KAI, LANI, NOA]).await;
    open(&scene, "format:knockout", &[KAI, LANI, NOA]).await;
    scene.run(MODERATOR, "tournament start").await;
    while let Some(table) = tables(&scene).await.pop() {
        dark_wins(&scene, table).await;
    }
    scene.run(NOA, "tournament show").await.says("Tournament 1");
}
