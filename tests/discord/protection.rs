//! An abuser, their victim, and the operator.

use crate::binary::{assert_has, output};
use crate::fake::process::konane;
use crate::fake::{Member, Message, Trouble};
use crate::scene::*;
use crate::seeks::{Side, board, play, run};

const RUDE: Member = Member {
    display_name: Some("YOU ALL STINK"),
    ..Member::new(107, "Real Name")
};
const VICTIM: Side = (KAI, CHANNEL);
const ABUSER: Side = (RUDE, ABROAD);

/// Returns dark and light.
async fn meet(scene: &mut Scene, sides: [Side; 2]) -> [Side; 2] {
    run(scene, sides[0], "seek size:4")
        .await
        .says("looking for");
    run(scene, sides[1], "seek size:4").await.says("begins");
    if board(scene, sides[0]).moves().is_empty() {
        [sides[1], sides[0]]
    } else {
        sides
    }
}

async fn forget(scene: &mut Scene, side: Side) -> Message {
    let question = run(scene, side, "forget-me").await;
    scene.tap(side.0, &question, "Erase my data").await
}

async fn report(scene: &Scene, side: Side) -> Message {
    let choice = scene.tap(side.0, &board(scene, side), "Report").await;
    scene.tap(side.0, &choice, "Report").await
}

fn owners_messages(scene: &Scene) -> Vec<Message> {
    let channel = scene.discord().open_direct_message(Member::OWNER);
    scene.discord().visible(channel).cloned().collect()
}

async fn command_line(scene: &Scene, arguments: &[&str]) -> String {
    let mut command = konane(&scene.fake, scene.folder.path());
    command.args(arguments);
    output(command).await.1
}

async fn fingerprints(scene: &Scene) -> usize {
    scene.sql("SELECT '' FROM former_members").await.len()
}

#[tokio::test]
async fn a_first_seek_asks_before_anything_is_shared_and_only_the_display_name_crosses() {
    let mut scene = Scene::new().await;
    run(&mut scene, VICTIM, "seek size:4").await;
    scene.channel = ABROAD;
    let question = scene.run(RUDE, "seek size:6 clock:5+3").await;
    question.privately("YOU ALL STINK").lacks("Real Name");
    scene.tap(RUDE, &question, "Cancel").await;
    scene
        .run(RUDE, "seek size:4")
        .await
        .privately("I ask only once");
    run(&mut scene, VICTIM, "seek size:4")
        .await
        .lacks("Also waiting");

    scene
        .tap(RUDE, &question, "Continue")
        .await
        .says("6×6")
        .says("5");
    run(&mut scene, VICTIM, "seek size:4")
        .await
        .says("YOU ALL STINK");
    run(&mut scene, (NOA, ABROAD), "seek size:8")
        .await
        .says("Real Name");
    let sides = meet(&mut scene, [VICTIM, ABUSER]).await;
    play(&scene, sides, &SHORT_GAME).await;
    run(&mut scene, VICTIM, "leaderboard scope:global")
        .await
        .says("YOU ALL STINK");
    for side in [VICTIM, ABUSER] {
        scene.tap(side.0, &board(&scene, side), "Rematch").await;
    }
    for message in scene.discord().channel(CHANNEL).messages.values() {
        message.lacks("Real Name");
    }
}

#[tokio::test]
async fn a_nickname_that_crossed_earlier_is_replaced_at_a_command_or_a_typed_move() {
    let mut scene = Scene::new().await;
    let sides = meet(&mut scene, [VICTIM, ABUSER]).await;
    let cross = "UPDATE players SET name = 'Real Name' WHERE name = 'YOU ALL STINK'";
    scene.sql(cross).await;
    play(&scene, sides, &SHORT_GAME[..2]).await;
    board(&scene, VICTIM).says("YOU ALL STINK");
    scene.sql(cross).await;
    run(&mut scene, ABUSER, "help").await;
    run(&mut scene, VICTIM, "board text:true")
        .await
        .says("YOU ALL STINK");
}

#[tokio::test]
async fn a_report_reaches_the_owner_whose_ban_outlasts_erasure_until_it_is_lifted() {
    let mut scene = Scene::unstarted().await;
    scene.discord().has_team = true;
    scene.start().await;
    let sides = meet(&mut scene, [VICTIM, ABUSER]).await;
    play(&scene, sides, &SHORT_GAME).await;
    let sides = meet(&mut scene, [VICTIM, ABUSER]).await;
    play(&scene, sides, &SHORT_GAME[..4]).await;
    for reporter in [KAI, KAI, MODERATOR] {
        report(&scene, (reporter, CHANNEL))
            .await
            .privately("Thank you");
    }
    let reports = owners_messages(&scene);
    assert_eq!(reports.len(), 2);
    reports[1]
        .says("YOU ALL STINK")
        .says("game 2")
        .says("lately: 2")
        .lacks("Kai");

    let ban = reports[0].control_ids().next().unwrap();
    scene
        .forge(KAI, &board(&scene, VICTIM), ban, None)
        .await
        .privately("")
        .lacks("banned");
    scene.restart().await;
    scene
        .tap(Member::OWNER, &reports[0], "Ban")
        .await
        .says("konane unban 107");
    board(&scene, VICTIM).says("resign").lacks("STINK");
    scene
        .tap(RUDE, &board(&scene, ABUSER), "Rematch")
        .await
        .privately("")
        .lacks("asked");
    run(&mut scene, VICTIM, "leaderboard scope:global")
        .await
        .says("Kai")
        .lacks("STINK")
        .lacks("#");
    assert_eq!(
        command_line(&scene, &["bans"]).await,
        "107  “YOU ALL STINK”, reported in game 2\n"
    );

    run(&mut scene, VICTIM, "seek size:4").await;
    forget(&mut scene, ABUSER).await.says("bans");
    scene.wait(40 * DAY).await;
    assert_has(&command_line(&scene, &["bans"]).await, "a former member");
    run(&mut scene, VICTIM, "seek size:4").await;
    run(&mut scene, ABUSER, "seek size:4")
        .await
        .says("looking for")
        .says("has banned you");
    let direct = scene.discord().open_direct_message(RUDE);
    run(&mut scene, (RUDE, direct), "seek")
        .await
        .says("has banned you")
        .lacks("looking for");
    run(&mut scene, VICTIM, "seek size:4")
        .await
        .lacks("Also waiting");

    forget(&mut scene, ABUSER).await;
    assert_has(&command_line(&scene, &["unban", "107"]).await, "lifted");
    assert_has(
        &command_line(&scene, &["unban", "107"]).await,
        "nobody with that id",
    );
    scene.wait(2 * HOUR).await;
    assert_eq!(fingerprints(&scene).await, 0);
    run(&mut scene, ABUSER, "seek size:4").await.says("begins");
}

#[tokio::test]
async fn a_report_that_cannot_be_delivered_is_in_the_status_and_arrives_once_later() {
    let mut scene = Scene::new().await;
    let owners = scene.discord().open_direct_message(Member::OWNER);
    scene.discord().channel(owners).locked = true;
    meet(&mut scene, [VICTIM, ABUSER]).await;
    report(&scene, VICTIM).await;
    let status = command_line(&scene, &["status"]).await;
    assert_has(
        &status,
        "Undelivered reports: 1\n  “YOU ALL STINK” in game 1",
    );
    assert_has(&status, "konane ban 107");

    scene.discord().channel(owners).locked = false;
    scene.discord().remembers_nonces = false;
    scene
        .discord()
        .fail(&format!("POST /channels/{owners}"), Trouble::LostReply, 1);
    scene.restart().await;
    scene.wait(MINUTE).await;
    assert_eq!(owners_messages(&scene).len(), 1);
    assert_has(
        &command_line(&scene, &["status"]).await,
        "Undelivered reports: 0",
    );

    assert_has(
        &command_line(&scene, &["ban", "107"]).await,
        "STINK” is banned",
    );
    scene.wait(SECOND).await;
    board(&scene, VICTIM).lacks("STINK");
    assert!(board(&scene, VICTIM).buttons().contains(&"Rematch"));
}

#[tokio::test]
async fn reports_are_limited_even_for_a_member_who_is_forgotten() {
    let mut scene = Scene::new().await;
    for id in 200..206 {
        let stranger = (Member::new(id, "Stranger"), ABROAD);
        meet(&mut scene, [VICTIM, stranger]).await;
        report(&scene, VICTIM).await.says(if id < 205 {
            "Thank you"
        } else {
            "the limit is 5"
        });
        forget(&mut scene, VICTIM).await;
    }
    assert_eq!(owners_messages(&scene).len(), 5);
}

#[tokio::test]
async fn a_block_holds_whoever_is_forgotten_and_whenever() {
    for (before, after) in [
        (None, Some(ABUSER)),
        (None, Some(VICTIM)),
        (Some(ABUSER), None),
    ] {
        let mut scene = Scene::new().await;
        meet(&mut scene, [VICTIM, ABUSER]).await;
        if let Some(side) = before {
            forget(&mut scene, side).await;
        }
        let choice = scene.tap(KAI, &board(&scene, VICTIM), "Report").await;
        scene
            .tap(KAI, &choice, "Block")
            .await
            .says("will not be paired");
        if let Some(side) = after {
            forget(&mut scene, side).await;
        }
        scene.wait(10 * DAY).await;
        for side in [VICTIM, ABUSER] {
            run(&mut scene, side, "seek")
                .await
                .says("looking for")
                .lacks("Also waiting");
        }
        scene.wait(2 * HOUR).await;
        assert_eq!(
            fingerprints(&scene).await,
            0,
            "the block has passed to the new member"
        );
    }
}

#[tokio::test]
async fn a_fast_game_between_servers_can_be_reported_before_it_begins() {
    let mut scene = Scene::new().await;
    for side in [VICTIM, ABUSER] {
        run(&mut scene, side, "seek size:6 clock:5+3").await;
    }
    for side in [VICTIM, ABUSER] {
        let board = board(&scene, side);
        assert!(board.buttons().contains(&"Report") && board.buttons().contains(&"I'm here"));
    }
}

#[tokio::test]
async fn a_servers_ban_keeps_a_member_from_challenges_seeks_and_tournaments() {
    let mut scene = Scene::new().await;
    let last = scene.beat(KAI, LANI).await;
    let own_card = scene.run(KAI, "challenge").await;
    let open_card = scene.run(NOA, "challenge").await;
    scene.run(MODERATOR, "tournament create name:Cup").await;
    let cup = scene.last_posted();
    scene.tap(KAI, &cup, "Join").await;
    run(&mut scene, VICTIM, "seek").await;
    scene
        .run(NOA, "admin ban player:@Kai")
        .await
        .privately("Manage Messages");
    scene
        .run(MODERATOR, "admin ban player:@Kai")
        .await
        .privately("is banned");

    scene.run(NOA, "tournament show").await.lacks("Kai");
    scene
        .tap(NOA, &own_card, "Left hand")
        .await
        .privately("banned **Kai**");
    scene
        .tap(KAI, &last, "Rematch")
        .await
        .privately("banned **Kai**");
    forget(&mut scene, VICTIM).await;
    scene.wait(2 * MINUTE).await;
    for (card, label) in [(&cup, "Join"), (&open_card, "Left hand")] {
        scene
            .tap(KAI, card, label)
            .await
            .privately("banned **Kai**");
    }
    for (member, line) in [
        (KAI, "challenge"),
        (KAI, "seek"),
        (LANI, "challenge opponent:@Kai"),
    ] {
        scene.run(member, line).await.privately("banned **Kai**");
    }
    run(&mut scene, (KAI, ABROAD), "seek")
        .await
        .says("looking for");
    run(&mut scene, (LANI, CHANNEL), "seek")
        .await
        .says("looking for")
        .lacks("Kai");
    run(&mut scene, (KAI, ABROAD), "seek")
        .await
        .says("looking for");

    run(&mut scene, VICTIM, "computer").await.says("begins");
    scene
        .run(MANAGER, "admin ban player:@Kai banned:false")
        .await;
    scene.tap(KAI, &cup, "Join").await.lacks("banned");
}

#[tokio::test]
async fn a_hidden_member_is_still_hidden_when_they_come_back() {
    let mut scene = Scene::new().await;
    scene.run(MANAGER, "admin hide player:@Kai").await;
    forget(&mut scene, VICTIM).await;
    scene.wait(40 * DAY).await;
    scene.beat(KAI, LANI).await;
    scene
        .run(LANI, "leaderboard")
        .await
        .says("Lani")
        .lacks("Kai");
}

#[tokio::test]
async fn the_daily_limits_follow_a_member_who_comes_back_and_spare_a_newcomer() {
    let mut scene = Scene::new().await;
    let resign_to_kai = async |scene: &Scene, loser| {
        scene.begin(KAI, loser, "size:6").await;
        scene
            .play([KAI, loser], &["c3", "d3", "a3-c3", "f3-d3"])
            .await;
        scene.resign(loser).await;
    };
    for _ in 0..4 {
        resign_to_kai(&scene, LANI).await;
        forget(&mut scene, (LANI, CHANNEL)).await;
    }
    scene.run(KAI, "leaderboard").await.says("**Kai** · 3 won");
    resign_to_kai(&scene, NOA).await;
    scene.run(KAI, "leaderboard").await.says("**Kai** · 4 won");

    scene.wait(2 * DAY).await;
    assert_eq!(fingerprints(&scene).await, 0);
    // A new zone has everything counted again.
    scene
        .run(MANAGER, "admin settings timezone:Pacific/Honolulu")
        .await;
    scene.run(KAI, "leaderboard").await.says("**Kai** · 4 won");
}

#[tokio::test]
async fn the_help_links_the_privacy_policy_and_the_doctor_misses_it() {
    let mut scene = Scene::new().await;
    scene.run(KAI, "help").await.lacks("Privacy");
    let doctor = crate::binary::run(&scene.fake, &scene.folder, &["doctor"])
        .await
        .1;
    assert_has(&doctor, "note    Privacy: there is no policy");
    scene.discord().privacy_policy = Some("https://example.com/a b>");
    scene.restart().await;
    scene
        .run(KAI, "help")
        .await
        .says("<https://example.com/a%20b%3E>");
}

#[tokio::test]
async fn a_change_of_name_is_no_escape_from_a_report() {
    let mut scene = Scene::new().await;
    meet(&mut scene, [VICTIM, ABUSER]).await;
    let angel = Member {
        display_name: Some("Angel"),
        ..RUDE
    };
    run(&mut scene, (angel, ABROAD), "help").await;
    report(&scene, VICTIM).await;
    owners_messages(&scene)[0]
        .says("Angel")
        .says("earlier names: **YOU ALL STINK**");
    forget(&mut scene, (angel, ABROAD)).await;
    let names = "SELECT name FROM earlier_names UNION ALL SELECT earlier_names FROM reports";
    assert_eq!(scene.sql(names).await, ["[]"]);
}

#[tokio::test]
async fn a_moderator_keeps_a_strangers_name_out_and_the_game_goes_on() {
    let mut scene = Scene::new().await;
    let sides = meet(&mut scene, [VICTIM, ABUSER]).await;
    let choice = scene.tap(MODERATOR, &board(&scene, VICTIM), "Report").await;
    let keep_out = choice
        .control_ids()
        .find(|id| id.contains("keep_out"))
        .unwrap();
    scene
        .forge(NOA, &board(&scene, VICTIM), keep_out, None)
        .await
        .privately("Manage Messages");
    scene.tap(MODERATOR, &choice, "Keep out").await;
    play(&scene, sides, &SHORT_GAME).await;
    for line in ["replay", "games", "leaderboard scope:global"] {
        run(&mut scene, VICTIM, line).await;
    }
    scene
        .discord()
        .visible(CHANNEL)
        .for_each(|message| _ = message.lacks("STINK"));
    board(&scene, ABUSER).says("STINK");
    for side in [(NOA, CHANNEL), ABUSER] {
        run(&mut scene, side, "seek").await.says("looking for");
    }
}
