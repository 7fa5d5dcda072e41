//! From `/challenge` to the first board.

use insta::{assert_snapshot, with_settings};

use crate::scene::*;

#[tokio::test]
async fn picking_a_hand_starts_a_game_with_the_colour_that_it_held() {
    let scene = Scene::new().await;
    for hand in ["Left hand", "Right hand"] {
        let card = scene.run(KAI, "challenge opponent:@Lani").await;
        let revealed = scene.tap(LANI, &card, hand).await.text();
        let dark = if revealed.contains("held ⚫ dark") {
            LANI
        } else {
            KAI
        };
        assert!(revealed.contains(if dark == KAI {
            "⚫ **Kai** (dark)"
        } else {
            "⚪ **Kai** (light)"
        }));
        assert_eq!(scene.board().mentioned, only(dark));
        assert!(scene.board().files[0].bytes.starts_with(b"\x89PNG"));
        scene.resign(KAI).await;
    }
    with_settings!({ filters => [("[⚫⚪] (dark|light)", "{colour}"), (r"[⚫⚪] (\S+) \(\w+\)", "{stone} $1 ({colour})")] }, {
        assert_snapshot!(scene.transcript_without_boards());
    });
}

#[tokio::test]
async fn the_first_boards_say_what_to_do_in_either_opening() {
    let scene = Scene::new().await;
    for (opening, plies) in [("free", 4), ("traditional", 2)] {
        scene.begin(KAI, LANI, &format!("opening:{opening}")).await;
        scene.look();
        for (player, play) in [KAI, LANI]
            .into_iter()
            .cycle()
            .zip(["d4", "e4", "b4-d4", "e6-e4"])
            .take(plies)
        {
            scene.say(player, play).await;
        }
        scene.resign(KAI).await;
    }
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn the_same_hand_holds_either_colour() {
    let scene = Scene::new().await;
    let mut dark = 0;
    for _ in 0..12 {
        let card = scene.run(KAI, "challenge size:4").await;
        dark += u32::from(
            scene
                .tap(LANI, &card, "Right hand")
                .await
                .text()
                .contains("held ⚫ dark"),
        );
        scene.resign(KAI).await;
    }
    assert!((1..12).contains(&dark), "dark came up {dark} times");
}

#[tokio::test]
async fn an_open_challenge_is_for_anyone_but_its_author() {
    let scene = Scene::new().await;
    let card = scene
        .run(
            KAI,
            "challenge size:14 × 17 opening:traditional color:light clock:90m",
        )
        .await;
    for (member, label) in [
        (KAI, "Accept"),
        (NOA, "Cancel"),
        (NOA, "Accept"),
        (LANI, "Accept"),
    ] {
        scene.tap(member, &card, label).await;
    }
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_named_challenge_can_be_declined_or_cancelled_but_not_taken() {
    let scene = Scene::new().await;
    let card = scene.run(KAI, "challenge opponent:@Lani").await;
    for (member, label) in [
        (NOA, "Left hand"),
        (NOA, "Decline"),
        (LANI, "Decline"),
        (LANI, "Left hand"),
    ] {
        scene.tap(member, &card, label).await;
    }
    let card = scene.run(KAI, "challenge opponent:@Lani").await;
    scene.tap(KAI, &card, "Cancel").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_challenge_expires_sooner_when_its_clock_is_quick() {
    let scene = Scene::new().await;
    let quick = scene.run(KAI, "challenge clock:45s").await;
    let slow = scene.run(KAI, "challenge color:dark").await;
    let forgotten = scene.run(NOA, "challenge").await;
    scene.wait(16 * MINUTE).await;
    scene.tap(LANI, &quick, "Left hand").await;
    scene.tap(LANI, &slow, "Accept").await;
    scene.resign(LANI).await;
    scene.wait(3 * DAY).await;
    scene.tap(MANAGER, &forgotten, "Left hand").await;
    assert_snapshot!(scene.transcript_without_boards());
}

#[tokio::test]
async fn an_expired_card_answers_alike_whether_it_is_unrecorded_closed_or_forgotten() {
    let scene = Scene::new().await;
    let card = scene.run(KAI, "challenge").await;
    scene.sql("UPDATE challenges SET card_id = NULL").await;
    for span in [DAY + MINUTE, MINUTE, 2 * DAY] {
        scene.wait(span).await;
        scene
            .tap(LANI, &card, "Left hand")
            .await
            .privately("has expired");
        scene.wait(SECOND).await;
        assert!(
            scene
                .discord()
                .visible(CHANNEL)
                .all(|message| message.buttons().is_empty())
        );
    }
    assert!(scene.sql("SELECT 'kept' FROM challenges").await.is_empty());
}

#[tokio::test]
async fn impossible_challenges_are_refused_with_the_reason() {
    let scene = Scene::new().await;
    for options in [
        "opponent:@Kai",
        "opponent:@Other",
        "size:3x21",
        "size:@everyone",
        "size:99999999999999999999999",
        "clock:14s",
        "clock:15d",
        "clock:99999999999999999999y",
    ] {
        scene.run(KAI, &format!("challenge {options}")).await;
    }
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn sizes_and_clocks_are_suggested() {
    let scene = Scene::new().await;
    for option in ["size:", "size:14", "clock:", "clock:45m", "clock:soon"] {
        scene.suggestions(KAI, &format!("challenge {option}")).await;
    }
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_busy_player_cannot_accept_and_the_card_stays_open() {
    let mut scene = Scene::new().await;
    let card = scene.run(NOA, "challenge opponent:@Kai color:dark").await;
    scene.begin(KAI, LANI, "").await;
    scene
        .tap(KAI, &card, "Accept")
        .await
        .says(&scene.board().id.to_string());

    scene.channel = ANNEX;
    scene.begin(KAI, NOA, "").await;
    scene.channel = CHANNEL;
    scene.resign(LANI).await;
    scene.tap(KAI, &card, "Accept").await;
    assert_snapshot!(scene.transcript_without_boards());
}

#[tokio::test]
async fn of_two_accepts_at_one_instant_exactly_one_takes_effect() {
    let scene = Scene::new().await;
    let card = scene.run(KAI, "challenge").await;
    let answers = scene
        .tap_together(&card, [(LANI, "Left hand"), (NOA, "Right hand")])
        .await;
    assert_eq!(
        answers
            .iter()
            .filter(|answer| answer.text().contains("begins"))
            .count(),
        1
    );
    assert_eq!(
        answers
            .iter()
            .filter(|answer| answer.text().contains("already been accepted"))
            .count(),
        1
    );
    assert_eq!(scene.boards().len(), 1);
}

#[tokio::test]
async fn a_card_and_a_board_still_work_after_a_restart() {
    let mut scene = Scene::new().await;
    let card = scene.run(KAI, "challenge color:dark").await;
    scene.restart().await;
    scene.tap(LANI, &card, "Accept").await;
    scene.restart().await;
    scene.tap(KAI, &scene.board(), "d4").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn pestering_one_member_and_flooding_a_server_are_limited() {
    let scene = Scene::new().await;
    let pester = async {
        for _ in 0..5 {
            let card = scene.run(KAI, "challenge opponent:@Lani").await;
            scene.tap(KAI, &card, "Cancel").await;
        }
    };
    scene
        .briefly("Kai challenges Lani and cancels, five times", pester)
        .await;
    scene.run(KAI, "challenge opponent:@Lani").await;
    scene.wait(HOUR).await;
    scene.run(KAI, "challenge opponent:@Lani").await;
    let flood = async {
        for _ in 1..10 {
            scene.run(KAI, "challenge").await.says("challenges anyone");
        }
    };
    scene.briefly("Kai makes nine more challenges", flood).await;
    scene.run(KAI, "challenge").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn an_expired_challenge_loses_its_buttons_even_after_a_restart() {
    let mut scene = Scene::new().await;
    let rematch = scene
        .tap(KAI, &scene.beat(KAI, LANI).await, "Rematch")
        .await;
    let cards = [rematch, scene.run(NOA, "challenge").await];
    let buttons = |scene: &Scene| {
        cards.each_ref().map(|card| {
            scene.discord().channel(CHANNEL).messages[&card.id]
                .buttons()
                .len()
        })
    };
    scene.wait(DAY - MINUTE).await;
    assert!(!buttons(&scene).contains(&0));
    scene.restart().await;
    scene.wait(2 * MINUTE).await;
    assert_eq!(buttons(&scene), [0, 0]);
}

#[tokio::test]
async fn an_opponent_who_comes_as_an_id_alone_is_still_the_only_one_challenged() {
    let scene = Scene::new().await;
    scene.beat(LANI, NOA).await;
    let unresolved = async |line: String| {
        let mut id = 0;
        let mut events = scene.hold(|state| id = state.command(CHANNEL, KAI, &line, &EVERYONE));
        events[0].1["data"]
            .as_object_mut()
            .unwrap()
            .remove("resolved");
        scene.release(&events).await;
        scene.fake.answer(id).await.unwrap()
    };

    let card = unresolved(format!("challenge opponent:{} color:dark", LANI.id)).await;
    assert_eq!(card.mentioned, only(LANI));
    scene
        .tap(NOA, &card, "Accept")
        .await
        .says("This challenge is for **Lani**");
    unresolved(format!("profile player:{}", LANI.id))
        .await
        .says("**Lani**")
        .says("1 won");

    let card = unresolved(format!("challenge opponent:{} color:dark", MANAGER.id)).await;
    scene
        .tap(NOA, &card, "Accept")
        .await
        .says("This challenge is for");
    scene
        .tap(MANAGER, &card, "Accept")
        .await
        .says("**Manager** accepted");
}

#[tokio::test]
async fn a_challenge_that_could_not_be_accepted_is_refused_at_once() {
    let mut scene = Scene::new().await;
    scene.begin(KAI, LANI, "").await;
    for (author, line, why) in [
        (KAI, "challenge", "You are still playing"),
        (KAI, "challenge opponent:@Noa", "You are still playing"),
        (NOA, "challenge opponent:@Lani", "**Lani** is still playing"),
    ] {
        let answer = scene.run(author, line).await;
        assert_eq!(answer.says(why).private_to, Some(author.id));
    }

    scene.channel = ANNEX;
    scene
        .run(NOA, "challenge opponent:@Lani")
        .await
        .says("challenges you");
}
