//! Tournaments from card to champion, and all that can happen on the way.

use insta::assert_snapshot;

use crate::fake::permission::{CREATE_THREADS, INVITED};
use crate::fake::{Member, Message, Trouble};
use crate::scene::*;

pub const FOUR: [Member; 4] = [KAI, LANI, NOA, MANAGER];

/// A running game of a tournament: its channel, dark and light.
pub type Table = (u64, [Member; 2]);

pub fn member(id: u64) -> Member {
    EVERYONE
        .into_iter()
        .find(|member| member.id == id)
        .unwrap_or(Member::new(id, STARS.name))
}

/// The card, or the standings.
pub async fn live(scene: &Scene) -> Message {
    let id: u64 = scene
        .sql("SELECT format('%d', message_id) FROM tournaments ORDER BY id DESC")
        .await[0]
        .parse()
        .unwrap();
    scene.discord().channel(CHANNEL).messages[&id].clone()
}

pub async fn open(scene: &Scene, options: &str, players: &[Member]) {
    scene
        .run(
            MODERATOR,
            &format!("tournament create name:Club night size:4 {options}"),
        )
        .await
        .privately("is open");
    for &player in players {
        scene
            .tap(player, &live(scene).await, "Join")
            .await
            .privately("You have joined");
    }
}

pub async fn started(options: &str, players: &[Member]) -> Scene {
    let scene = Scene::new().await;
    open(&scene, options, players).await;
    scene
        .run(MODERATOR, "tournament start")
        .await
        .privately("has started");
    scene
}

pub async fn tables(scene: &Scene) -> Vec<Table> {
    let sql = "SELECT format('%d %d %d', channel_id, d.user_id, l.user_id) FROM games JOIN places ON game_id = games.id JOIN members d ON d.id = dark
        JOIN members l ON l.id = light WHERE tournament_id AND state = 'running' ORDER BY games.id";
    let table = |row: &String| {
        let ids: Vec<u64> = row.split(' ').map(|id| id.parse().unwrap()).collect();
        (ids[0], [member(ids[1]), member(ids[2])])
    };
    scene.sql(sql).await.iter().map(table).collect()
}

pub async fn dark_wins(scene: &Scene, (channel, players): Table) {
    let moves = async {
        for (player, play) in players.into_iter().cycle().zip(SHORT_GAME) {
            scene.happen(|state| state.say(channel, player, play)).await;
        }
    };
    scene.briefly("dark wins a game", moves).await;
}

pub async fn play_out(scene: &Scene) {
    while let Some(&table) = tables(scene).await.first() {
        dark_wins(scene, table).await;
    }
}

pub async fn crosstable(scene: &Scene) -> String {
    String::from_utf8(
        scene
            .run(NOA, "tournament show")
            .await
            .files
            .pop()
            .unwrap()
            .bytes
            .to_vec(),
    )
    .unwrap()
}

fn without_threads(scene: &Scene) {
    scene.discord().channel(CHANNEL).permissions = INVITED & !CREATE_THREADS;
}

#[tokio::test]
async fn a_knockout_runs_from_its_card_to_a_title() {
    let scene = Scene::new().await;
    scene.beat(NOA, KAI).await;
    scene.run(KAI, "tournament create name:Mine").await;
    open(&scene, "format:knockout starts:friday 7pm", &[KAI, LANI]).await;
    scene.run(MODERATOR, "tournament start").await;
    scene.tap(NOA, &live(&scene).await, "Join").await;
    scene.wait(3 * DAY).await;
    dark_wins(&scene, tables(&scene).await[0]).await;
    scene.show("stands", &live(&scene).await);
    dark_wins(&scene, tables(&scene).await[0]).await;
    scene.show("announces", &scene.last_posted());
    scene.run(KAI, "tournament show").await;
    assert_snapshot!(scene.transcript_without_boards());
    scene.run(NOA, "profile").await.says("🏆 Club night");
}

#[tokio::test]
async fn a_slow_round_robin_starts_every_game_at_once_and_leaves_room_for_others() {
    let players: Vec<_> = (300..316).map(member).collect();
    let scene = started("clock:3d+1d", &players).await;
    let tables = tables(&scene).await;
    assert_eq!(
        (
            tables.len(),
            tables.iter().filter(|table| table.0 != CHANNEL).count()
        ),
        (120, 120)
    );
    live(&scene).await.says("Games left: 120").lacks("…");
    scene.run(players[0], "computer").await.says("begins");
}

#[tokio::test]
async fn without_threads_it_goes_round_by_round_and_waits_for_a_busy_player() {
    let mut scene = Scene::new().await;
    without_threads(&scene);
    scene.small_midgame("clock:14d").await;
    scene.run(NOA, "computer").await;
    open(&scene, "clock:7d", &[KAI, NOA, MANAGER, MODERATOR]).await;
    scene.run(MODERATOR, "tournament start").await;
    assert_eq!(tables(&scene).await, [(CHANNEL, [NOA, MANAGER])]);
    dark_wins(&scene, (CHANNEL, [NOA, MANAGER])).await;

    scene.stop().await;
    scene.discord().advance(4 * DAY);
    scene.start().await;
    scene.wait(MINUTE).await;
    live(&scene).await.says("Round 1 of 3");
    scene.wait(3 * DAY).await;
    live(&scene)
        .await
        .says("Round 2 of 3")
        .says("**Moderator** · 1");

    scene.resign(KAI).await;
    scene.wait(MINUTE).await;
    assert_eq!(tables(&scene).await.len(), 2);
    play_out(&scene).await;
    live(&scene).await.says("Final standings");
}

#[tokio::test]
async fn a_swiss_of_the_longest_names_ends_with_one_live_message_and_no_pair_twice() {
    let players: Vec<_> = (300..321).map(member).collect();
    let mut scene = Scene::new().await;
    scene
        .run(
            MODERATOR,
            &format!(
                "tournament create name:{} size:4 format:swiss",
                "*".repeat(60)
            ),
        )
        .await;
    for &player in &players {
        scene.tap(player, &live(&scene).await, "Join").await;
    }
    live(&scene).await.says("and 5 more").lacks("…");
    scene.run(MODERATOR, "tournament start").await;
    scene.restart().await;
    while let Some(&(_, [dark, _])) = tables(&scene).await.first() {
        let id = scene
            .happen(|state| {
                state.command(
                    CHANNEL,
                    MODERATOR,
                    &format!("tournament result winner:{}", dark.id),
                    &players,
                )
            })
            .await;
        scene.fake.answer(id).await.unwrap().says("set a result");
    }
    let pairs = scene
        .sql("SELECT DISTINCT format('%d %d', min(dark, light), max(dark, light)) FROM games")
        .await;
    assert_eq!(pairs.len(), 5 * 10);
    live(&scene).await.says("Final standings").lacks("…");
    assert_eq!(
        scene
            .discord()
            .visible(CHANNEL)
            .filter(|message| message.content().contains("· Swiss"))
            .count(),
        1
    );
    assert_eq!(crosstable(&scene).await.lines().count(), 22);
}

#[tokio::test]
async fn a_fast_games_clock_waits_for_both_and_a_no_show_forfeits_without_losing_rating() {
    let mut scene = started("clock:5+3 format:swiss", &FOUR).await;
    let [(one, [dark, light]), (other, [_, present])] = tables(&scene).await[..] else {
        panic!()
    };
    scene.discord().journal.as_mut().unwrap().entries.clear();
    scene.channel = one;
    let board = scene.look();
    scene.tap(dark, &board, "I'm here").await;
    scene.wait(MINUTE).await;
    scene.tap(light, &board, "I'm here").await;
    assert_snapshot!(scene.transcript());
    dark_wins(&scene, (one, [dark, light])).await;

    scene.channel = other;
    scene.tap(present, &scene.board(), "I'm here").await;
    scene.wait(4 * MINUTE + 10 * SECOND).await;
    scene
        .board()
        .says(&format!("{} wins by forfeit", mention(present)));
    scene.wait(MINUTE).await;
    live(&scene)
        .await
        .says("Round 2")
        .says(&format!("**{}** · 1", present.name));
    scene
        .run(present, "profile")
        .await
        .says("No games against members have counted");
}

#[tokio::test]
async fn when_nobody_comes_nobody_scores() {
    let scene = started("clock:1m", &FOUR).await;
    scene.wait(6 * MINUTE).await;
    live(&scene)
        .await
        .says("**Kai** · 0 (away: can join again)");
    for _ in 0..2 {
        scene.wait(MINUTE).await;
    }
    live(&scene).await.says("Final standings").lacks("· 1");
    scene
        .discord()
        .visible(CHANNEL)
        .next_back()
        .unwrap()
        .says("without a winner");
}

#[tokio::test]
async fn a_forfeit_waits_for_its_round_so_that_nobody_scores_for_leaving_last() {
    let scene = started("clock:1m", &FOUR).await;

    // One table ends well before the other.
    let [(channel, early), _] = tables(&scene).await[..] else {
        panic!("a round has two games")
    };
    scene
        .sql(&format!(
            "UPDATE places SET wake_at = wake_at + 3600000 WHERE channel_id != {channel}"
        ))
        .await;
    scene.wait(6 * MINUTE).await;
    live(&scene)
        .await
        .says(&format!("**{}** · 0 (away", early[0].name))
        .lacks("· 1");

    for span in [2 * HOUR, MINUTE, MINUTE] {
        scene.wait(span).await;
    }
    live(&scene).await.says("Final standings").lacks("· 1");
}

#[tokio::test]
async fn an_early_withdrawal_gives_every_opponent_the_point_and_a_late_one_keeps_its_results() {
    for (games, expected) in [(1, "Kai,0*,0*,0*,×,0,"), (2, "Kai,")] {
        let scene = started("clock:1d", &FOUR).await;
        let kais: Vec<_> = tables(&scene)
            .await
            .into_iter()
            .filter(|(_, [dark, _])| *dark == KAI)
            .collect();
        for &table in &kais[..games] {
            dark_wins(&scene, table).await;
        }
        scene
            .run(KAI, "tournament withdraw")
            .await
            .says("**Kai** is out");
        assert!(
            tables(&scene)
                .await
                .iter()
                .all(|(_, players)| !players.contains(&KAI))
        );
        assert!(crosstable(&scene).await.contains(expected));
        live(&scene).await.says(&format!(
            "**Kai** · {} (withdrawn)",
            if games == 1 { 0 } else { 2 }
        ));
        play_out(&scene).await;
        live(&scene).await.says("Final standings");
    }
}

#[tokio::test]
async fn a_forgotten_player_is_withdrawn_and_loses_their_name_and_titles() {
    let scene = started("clock:1d", &FOUR).await;
    scene
        .tap(KAI, &scene.run(KAI, "forget-me").await, "Erase my data")
        .await;
    scene.wait(SECOND).await;
    live(&scene)
        .await
        .says("**Former member** · 0 (withdrawn)")
        .lacks("Kai");
    play_out(&scene).await;
    assert!(!scene.sql("SELECT 'a title' FROM titles").await.is_empty());
    for player in [LANI, NOA, MANAGER] {
        scene
            .tap(
                player,
                &scene.run(player, "forget-me").await,
                "Erase my data",
            )
            .await;
    }
    assert!(scene.sql("SELECT 'a title' FROM titles").await.is_empty());
}

#[tokio::test]
async fn an_abort_or_a_deleted_thread_is_replayed_once_and_a_moderators_end_or_void_scores_for_nobody()
 {
    let mut scene = started("clock:1d", &[KAI, LANI, NOA]).await;
    let [(aborted, players), (ended, [dark, _]), struck] = tables(&scene).await[..] else {
        panic!()
    };
    scene.channel = aborted;
    scene
        .tap(players[1], &scene.run(players[0], "abort").await, "Agree")
        .await;
    let (again, same) = tables(&scene).await.pop().unwrap();
    assert_eq!(same, players);
    scene.happen(|state| state.delete_channel(again)).await;

    scene.channel = ended;
    scene
        .run(MODERATOR, &format!("admin end player:{}", dark.id))
        .await;
    dark_wins(&scene, struck).await;
    scene.channel = CHANNEL;
    scene.run(struck.1[0], "profile").await.says("🏆");
    scene.run(MANAGER, "admin void game:3").await;
    scene.run(struck.1[0], "profile").await.lacks("🏆");
    live(&scene).await.says("Final standings").lacks("· 1");

    let set = scene
        .run(MODERATOR, "tournament result winner:@Kai loser:@Lani")
        .await;
    assert!(set.says("**Moderator** set a result").private_to.is_none());
    scene.run(KAI, "profile").await.says("🏆");
    scene
        .run(KAI, "tournament result winner:@Kai loser:@Noa")
        .await
        .privately("Manage Messages");
}

#[tokio::test]
async fn a_knockouts_void_game_goes_to_the_higher_seed() {
    let scene = started("clock:1d format:knockout", &FOUR).await;
    let [(_, semi_finalists), other] = tables(&scene).await[..] else {
        panic!()
    };
    dark_wins(&scene, other).await;
    for _ in 0..2 {
        let (thread, players) = tables(&scene).await[0];
        assert_eq!(players, semi_finalists);
        scene.happen(|state| state.delete_channel(thread)).await;
    }
    assert!(tables(&scene).await[0].1.contains(&KAI));
}

#[tokio::test]
async fn cancelling_it_or_deleting_its_channel_ends_its_games_and_its_editions() {
    for deleted in [false, true] {
        let scene = started("repeat:weekly", &FOUR).await;
        if deleted {
            scene.happen(|state| state.delete_channel(CHANNEL)).await;
        } else {
            let question = scene
                .run(MODERATOR, "tournament cancel tournament:club NIGHT")
                .await;
            question.privately("Cancel it?");
            assert_eq!(tables(&scene).await.len(), 6);
            scene.tap(MODERATOR, &question, "Yes, cancel it").await;
            live(&scene).await.says("is cancelled");
        }
        assert_eq!(tables(&scene).await, []);
        assert_eq!(
            scene
                .sql("SELECT progress ->> 'stage' FROM tournaments")
                .await,
            ["cancelled"]
        );
    }
}

#[tokio::test]
async fn it_repeats_at_the_same_local_time_until_nobody_comes() {
    let scene = Scene::new().await;
    scene
        .run(MANAGER, "admin settings timezone:Europe/Berlin")
        .await;
    open(
        &scene,
        "starts:march 28 7pm repeat:weekly format:knockout",
        &[KAI, LANI, NOA],
    )
    .await;
    live(&scene).await.says("<t:1743184800:F>");
    scene.wait(73 * DAY).await;
    play_out(&scene).await;
    // Summer time has begun, so it is an hour less than a week.
    live(&scene)
        .await
        .says("Club night (2)")
        .says("<t:1743786000:F>");
    scene.tap(KAI, &live(&scene).await, "Join").await;
    scene.wait(7 * DAY).await;
    live(&scene).await.says("Club night (3)");
    for edition in [4, 5] {
        scene.wait(7 * DAY).await;
        live(&scene)
            .await
            .says(&format!("Club night ({edition})"))
            .says("repeats");
    }
    scene.wait(7 * DAY).await;
    live(&scene)
        .await
        .says("is called off")
        .says("will not repeat again");
    assert_eq!(scene.sql("SELECT name FROM tournaments").await.len(), 5);
}

#[tokio::test]
async fn a_thread_whose_answer_was_lost_is_found_instead_of_opened_again() {
    let mut scene = Scene::new().await;
    open(&scene, "format:knockout", &[KAI, LANI, NOA]).await;
    scene.discord().fail("/20/threads", Trouble::LostReply, 1);
    scene
        .discord()
        .fail("/threads/active", Trouble::Status(500), 1_000);
    scene
        .discord()
        .command(CHANNEL, MODERATOR, "tournament start", &[]);
    scene.refused(500).await;
    scene.stop().await;
    scene.discord().faults.clear();
    scene.discord().advance(HOUR);
    scene.start().await;
    assert_eq!(tables(&scene).await.len(), 1);
    assert_eq!(
        scene
            .discord()
            .visible(CHANNEL)
            .filter(|message| message.content().contains(" v "))
            .count(),
        1
    );
    assert_eq!(scene.discord().journal.as_ref().unwrap().threads.len(), 1);
}

#[tokio::test]
async fn its_name_stays_text() {
    let scene = Scene::new().await;
    scene
        .run(MODERATOR, "tournament create name:@everyone **[x](y)")
        .await;
    live(&scene).await.lacks("@everyone").lacks("[x]");
    scene
        .run(
            MODERATOR,
            &format!("tournament create name:{}", "x".repeat(61)),
        )
        .await
        .privately("1 to 60");
    scene
        .run(MODERATOR, "tournament create name:x starts:soon")
        .await
        .privately("friday 7pm");
}

#[tokio::test]
async fn a_deleted_card_comes_back_and_two_in_one_channel_are_never_guessed_between() {
    let mut scene = started("clock:1d", &FOUR).await;
    open(&scene, "", &[]).await;
    let card = live(&scene).await;
    scene.happen(|state| state.delete(CHANNEL, card.id)).await;
    scene.tap(KAI, &card, "Join").await;
    live(&scene).await.says("Players: 1");

    scene
        .run(MODERATOR, "tournament cancel")
        .await
        .privately("Which tournament");
    scene.channel = tables(&scene).await[0].0;
    scene.run(KAI, "tournament withdraw").await;
    live(&scene).await.says("Players: 1");
    scene
        .run(MODERATOR, "tournament result winner:@Kai loser:@Lani")
        .await
        .privately("Only a player");
}
