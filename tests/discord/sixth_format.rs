//! A database of the sixth format, with everything in flight. The head of its dump lists what it holds.

use std::time::Duration;

use sqlx::{Connection, Executor};

use crate::fake::{Channel, Member, Message, permission};
use crate::scene::*;
use crate::upgrade;

/// The dump's database and the messages that it knows of, an hour after the release was killed.
async fn upgraded() -> Scene {
    let mut scene = Scene::unstarted().await;
    let mut old = scene.open_database().await;
    old.execute(include_str!("../data/format-6.sql"))
        .await
        .unwrap();
    let killed: i64 = sqlx::query_scalar("SELECT connected_at FROM uptime")
        .fetch_one(&mut old)
        .await
        .unwrap();
    let threads =
        sqlx::query_as("SELECT channel_id, parent_id FROM places WHERE parent_id NOT NULL");
    let threads: Vec<(u64, u64)> = threads.fetch_all(&mut old).await.unwrap();
    let messages = sqlx::query_as(
        "SELECT board_id, channel_id, 'an old board' FROM places
         UNION ALL SELECT message_id, channel_id, 'to be deleted' FROM litter
         UNION ALL SELECT message_id, channel_id, 'old standings' FROM tournaments WHERE message_id NOT NULL
         UNION ALL SELECT card_id, channel_id, 'an old card' FROM challenges WHERE answer IS NULL
         ORDER BY 1",
    );
    let messages: Vec<(u64, u64, String)> = messages.fetch_all(&mut old).await.unwrap();
    old.close().await.unwrap();
    {
        let mut discord = scene.discord();
        let since = Duration::from_millis((killed - discord.now()) as u64);
        discord.advance(since + HOUR);
        (23..=31).for_each(|channel| discord.add_channel(SERVER, channel));
        for member in [KAI, LANI, NOA] {
            discord.open_direct_message(member);
        }
        for (id, parent) in threads {
            let thread = Channel {
                server: SERVER,
                parent: Some(parent),
                permissions: permission::INVITED,
                ..Channel::default()
            };
            discord.channels.insert(id, thread);
        }
        for (id, channel, text) in messages {
            let message = discord.draft(channel, Member::THE_BOT, &text);
            discord.add(Message { id, ..message });
        }
    }
    scene.start().await;
    scene
}

fn texts(scene: &Scene, channel: u64) -> Vec<String> {
    scene
        .discord()
        .visible(channel)
        .map(Message::text)
        .collect()
}

async fn press(scene: &Scene, member: Member, id: &str) -> Message {
    upgrade::press(scene, member, scene.channel, id, None).await
}

async fn go_to_game(scene: &mut Scene, number: i64) {
    let sql = format!(
        "SELECT '' || channel_id FROM places WHERE server_id = {SERVER} AND number = {number}"
    );
    scene.channel = scene.sql(&sql).await[0].parse().unwrap();
}

#[tokio::test]
async fn what_was_owed_is_delivered_once() {
    let mut scene = upgraded().await;
    scene.wait(MINUTE).await;
    scene.restart().await;
    for (channel, expected) in [
        (28, "Last move: `a1-a3`"),
        (29, "Last move: `a1-a3`"),
        (31, "**Late**"),
    ] {
        let texts = texts(&scene, channel);
        assert!(
            matches!(&texts[..], [only] if only.contains(expected)),
            "{channel}: {texts:?}"
        );
    }
    assert_eq!(
        texts(&scene, 30)
            .iter()
            .filter(|text| text.contains("never slide"))
            .count(),
        1
    );
}

#[tokio::test]
async fn a_bank_in_mid_turn_keeps_its_time_and_its_offer() {
    let scene = upgraded().await;
    scene.run(KAI, "board").await;
    scene
        .board()
        .says("(dark) `1632?` · `5:06`")
        .says("(light) `1518?` · `4:56`");
    // Kai had thought for 21 seconds.
    scene.wait(283 * SECOND).await;
    scene.board().says("your turn");
    scene.wait(3 * SECOND).await;
    scene
        .board()
        .says(&format!("{} ran out of time", mention(KAI)));

    let scene = upgraded().await;
    press(&scene, KAI, r#"{"game":[17,4,{"agree":"takeback"}]}"#)
        .await
        .says("f3-d3");
    scene
        .board()
        .says("(dark) `1632?` · `4:45`")
        .says("(light) `1518?` · `4:53`");
}

#[tokio::test]
async fn games_between_places_and_in_a_direct_message_go_on() {
    let mut scene = upgraded().await;
    for (player, channel, play) in [(NOA, ANNEX, "a1-a3"), (MANAGER, ABROAD, "c2-a2")] {
        scene.channel = channel;
        scene.say(player, play).await;
    }
    scene.board().says("Game 1 ·").says("Last move: `c2-a2`");
    scene
        .resign(MANAGER)
        .await
        .says("? (+")
        .says("global leaderboard");
    assert!(scene.board().buttons().contains(&"Block"));

    scene.channel = 7_000_000 + KAI.id;
    scene.say(KAI, "c3").await;
    scene.board().says("your turn to jump");

    scene.channel = 7_000_000 + NOA.id;
    press(&scene, NOA, r#"{"game":[12,8,"accept_rematch"]}"#)
        .await
        .says("begins");
    scene.board().says("⚫ **Noa**").says("⚪ **Moderator**");
}

#[tokio::test]
async fn the_seek_the_block_and_the_challenge_still_hold() {
    let mut scene = upgraded().await;
    scene.channel = 27;
    press(&scene, KAI, r#"{"game":[11,8,"rematch"]}"#)
        .await
        .says("can't play that just now");
    scene
        .run_agreeing(KAI, "seek")
        .await
        .says("Manager")
        .says("9×9");
    scene.channel = ANNEX;
    press(&scene, KAI, r#"{"challenge":[3,"left_hand"]}"#)
        .await
        .says("begins");
}

#[tokio::test]
async fn each_format_of_tournament_goes_on() {
    let mut scene = upgraded().await;
    scene
        .run(NOA, "tournament show tournament:1")
        .await
        .says("1\\. **Lani** · 🏆");
    scene
        .run(NOA, "tournament show tournament:2")
        .await
        .says("**Kai** · 1")
        .says("**Noa** · 1");
    go_to_game(&mut scene, 7).await;
    scene.play([KAI, NOA], &SHORT_GAME[2..]).await;
    go_to_game(&mut scene, 8).await;
    scene.resign(LANI).await;
    scene
        .run(NOA, "tournament show tournament:2")
        .await
        .says("Round 3")
        .says("1\\. **Kai** · 2");

    go_to_game(&mut scene, 9).await;
    press(&scene, NOA, r#"{"game":[9,0,"check_in"]}"#).await;
    scene.board().says("your turn").lacks("I'm here");
    scene.wait(3 * HOUR).await;
    scene
        .run(NOA, "tournament show tournament:4")
        .await
        .says("is called off");
}

#[tokio::test]
async fn past_seasons_and_their_titles_are_there() {
    let scene = upgraded().await;
    scene
        .run(KAI, "leaderboard season:Winter")
        .await
        .says("**Kai** · 1 won");
    scene.run(KAI, "profile").await.says("Winter");
    scene.run(LANI, "profile").await.says("Shield");
    scene
        .run(KAI, "leaderboard scope:global")
        .await
        .says("**Lani** · 1 won")
        .says("**Moderator** · 1 won");
}

#[tokio::test]
async fn tables_that_disagreed_with_a_result_are_put_right() {
    let mut scene = upgraded().await;
    scene.run(NOA, "profile").await.lacks("Spring");
    scene
        .run(KAI, "leaderboard period:season")
        .await
        .says("**Lani** · 2 won, 1 lost")
        .says("**Kai** · 1 won, 1 lost");
    scene
        .run(MANAGER, "games")
        .await
        .says("**Noa** · lost by resignation");
    scene.run(MANAGER, "admin void game:2 undo:true").await;
    scene.run(NOA, "profile").await.says("Spring");
    go_to_game(&mut scene, 4).await;
    scene
        .run(MODERATOR, "tournament result winner:@Kai loser:@Lani")
        .await;
    scene.run(NOA, "board").await.says("has no jump left");
    scene.run(KAI, "profile").await.says("Shield");
}
