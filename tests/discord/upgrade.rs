//! Databases that earlier releases wrote.

use std::time::Duration;

use insta::assert_snapshot;
use sqlx::migrate::Migrator;
use sqlx::{Connection, Executor};

use crate::fake::{Member, Message};
use crate::scene::*;

/// The message of Lani's early move in the second format's game 6.
const EARLY_MOVE: u64 = 1_586_140_381_844_602_880;

async fn migrations() -> Migrator {
    Migrator::new(std::path::Path::new(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/migrations"
    )))
    .await
    .unwrap()
}

#[tokio::test]
async fn a_database_of_the_first_format_is_upgraded_whole_and_its_games_are_rated() {
    let mut scene = Scene::unstarted().await;
    let mut old = scene.open_database().await;
    Migrator::with_migrations(migrations().await.iter().take(1).cloned().collect())
        .run(&mut old)
        .await
        .unwrap();
    old.execute(include_str!("../data/format-1.sql"))
        .await
        .unwrap();
    old.close().await.unwrap();

    scene.start().await;
    scene
        .run(KAI, "leaderboard")
        .await
        .says("**Kai** · 1 won, 0 lost");
    scene
        .run(KAI, "leaderboard by:rating period:week")
        .await
        .says("**Kai** · 1662?")
        .says("**Lani** · 1338?");
    scene.play([KAI, LANI], &["g5-e5"]).await;
    scene.board().says("Game 2");
    assert_eq!(
        scene
            .sql("SELECT description FROM _sqlx_migrations")
            .await
            .len(),
        migrations().await.iter().count()
    );
}

/// The dump's database, a minute after the release was killed, with the messages that it knows of.
async fn second_format() -> Scene {
    let scene = Scene::unstarted().await;
    let restore = async {
        let mut old = scene.open_database().await;
        old.execute(include_str!("../data/format-2.sql"))
            .await
            .unwrap();
        let killed = sqlx::query_scalar("SELECT max(created_at) / 1000 * 1000 FROM challenges");
        let killed: i64 = killed.fetch_one(&mut old).await.unwrap();
        let messages = sqlx::query_as(
            "SELECT board_id, channel_id, 'the old board of game ' || number FROM games WHERE board_id NOT NULL
            UNION ALL SELECT message_id, channel_id, 'litter of game ' || game_id FROM litter
            UNION ALL SELECT task ->> '$.notice.reply_to', 24, 'a2' FROM errands WHERE task LIKE '%notice%'
            ORDER BY 1",
        );
        let messages: Vec<(i64, i64, String)> = messages.fetch_all(&mut old).await.unwrap();
        old.close().await.unwrap();

        let mut discord = scene.discord();
        let since = Duration::from_millis((killed - discord.now()) as u64);
        discord.advance(since + MINUTE);
        (23..=26).for_each(|channel| discord.add_channel(SERVER, channel));
        for (id, channel, text) in messages {
            let author = if text == "a2" { LANI } else { Member::THE_BOT };
            let message = discord.draft(channel as u64, author, &text);
            discord.add(Message {
                id: id as u64,
                ..message
            });
        }
    };
    scene.briefly("the bot is upgraded", restore).await;
    scene
}

/// The same, once the bot has started and delivered what it owed.
async fn upgraded() -> Scene {
    let mut scene = second_format().await;
    scene.start().await;
    scene.discord().journal.as_mut().unwrap().entries.clear();
    scene
}

/// Uses a control as the release posted it, on a public message in `channel`.
pub async fn press(
    scene: &Scene,
    member: Member,
    channel: u64,
    id: &str,
    choice: Option<&str>,
) -> Message {
    let message = scene
        .discord()
        .draft(channel, Member::THE_BOT, "an old message");
    scene
        .discord()
        .channel(channel)
        .messages
        .insert(message.id, message.clone());
    scene
        .discord()
        .journal
        .as_mut()
        .unwrap()
        .messages
        .insert(message.id, message.clone());
    scene.forge(member, &message, id, choice).await
}

#[tokio::test]
async fn what_the_second_format_owed_is_delivered_once() {
    let mut scene = second_format().await;
    scene.start().await;
    assert_eq!(scene.moves(11).await.len(), 2, "the computer has moved");
    scene.restart().await;
    scene.channel = 23;
    scene.look();
    scene.wait(10 * MINUTE).await;
    assert_snapshot!(scene.transcript_without_boards());
}

#[tokio::test]
async fn the_second_formats_games_standings_and_settings_are_all_there() {
    let mut scene = upgraded().await;
    let look_at_all = async {
        for number in 1..=11 {
            assert_eq!(
                scene
                    .run(NOA, &format!("export game:{number}"))
                    .await
                    .files
                    .len(),
                1
            );
            let pictures = scene
                .run(NOA, &format!("replay game:{number}"))
                .await
                .files
                .len();
            assert_eq!(pictures == 0, scene.moves(number).await.is_empty());
        }
    };
    scene
        .briefly("every game is exported and replayed", look_at_all)
        .await;
    for (member, line) in [
        (KAI, "games"),
        (NOA, "games"),
        (KAI, "export game:5"),
        (KAI, "review game:1"),
        (KAI, "leaderboard by:rating period:week"),
        (LANI, "profile player:@Kai"),
        (MODERATOR, "profile"),
        (SHOUT, "profile"),
        (NOA, "preferences"),
        (NOA, "puzzle"),
        (MANAGER, "puzzle"),
        (MANAGER, "admin settings"),
        (MANAGER, "challenge"),
    ] {
        scene.run(member, line).await;
    }
    scene.channel = ABROAD;
    scene.run(MANAGER, "admin settings").await;
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn a_turn_of_the_second_format_keeps_its_refusals_its_early_move_and_its_clock() {
    let scene = upgraded().await;
    let refusals = async {
        for _ in 0..6 {
            scene.say(KAI, "b2-b3").await;
        }
    };
    scene
        .briefly(
            "Kai, refused once before the upgrade, is refused six times more",
            refusals,
        )
        .await;
    scene.say(KAI, "b2-b3").await;
    scene.run(LANI, "takeback").await;
    scene.run(NOA, "board").await;

    scene.note("the move that Lani's early one overtook arrives at last");
    let play = Message {
        id: EARLY_MOVE - 1,
        ..scene.discord().draft(CHANNEL, KAI, "g5-e5")
    };
    scene.happen(|state| state.add(play)).await;
    assert_eq!(scene.moves(6).await[4..], ["g5-e5", "c6-e6"]);
    assert_snapshot!(scene.transcript());
}

#[tokio::test]
async fn the_controls_that_the_first_release_posted_still_work() {
    let scene = upgraded().await;
    for (member, channel, id, choice) in [
        (LANI, 26, r#"{"challenge":[11,"accept"]}"#, None),
        (KAI, CHANNEL, r#"{"game":[6,4,"resign"]}"#, None),
        (KAI, CHANNEL, r#"{"game":[6,4,{"agree":"takeback"}]}"#, None),
        (LANI, CHANNEL, r#"{"game":[1,8,"rematch"]}"#, None),
        (LANI, CHANNEL, r#"{"game":[5,5,"replay"]}"#, None),
        (KAI, CHANNEL, r#"{"game":[4,8,"rematch"]}"#, None),
        (KAI, CHANNEL, r#"{"leaderboard":["wins","month",0]}"#, None),
        (KAI, CHANNEL, r#"{"reveal":1}"#, None),
        (NOA, CHANNEL, r#"{"prefer":["pings",true]}"#, None),
        (NOA, ANNEX, r#"{"game":[7,3,"resume"]}"#, None),
        (KAI, 23, r#"{"game":[9,1,{"move":0}]}"#, Some("a2")),
        (LANI, 24, r#"{"game":[10,0,{"move":0}]}"#, Some("a1")),
    ] {
        press(&scene, member, channel, id, choice).await;
    }
    assert_snapshot!(scene.transcript_without_boards());

    // What comes next in Lani's daily puzzle is the engine's choice.
    let answer = press(&scene, LANI, CHANNEL, r#"{"solve":5}"#, Some("a4-a6")).await;
    answer.privately("Puzzle of the day").says("`a4-a6`");
}
