//! A whole server's games, listed and exported.

use insta::assert_snapshot;

use crate::fake::Member;
use crate::scene::*;

#[tokio::test]
async fn the_export_is_for_managers_and_no_name_becomes_a_formula() {
    let scene = Scene::new().await;
    let [sum, okina] = [
        Member::new(NOA.id, "=SUM(A1);+1,\"x\""),
        Member::new(MODERATOR.id, "Kaʻiulani"),
    ];
    scene.beat(sum, okina).await;
    scene.midgame("clock:5+3").await;
    scene.run(KAI, "admin export").await;
    let export = scene.run(MANAGER, "admin export").await;
    assert!(
        export.files[..2]
            .iter()
            .all(|file| file.bytes.starts_with(b"\xEF\xBB\xBF") && file.bytes.ends_with(b"\r\n"))
    );
    scene.run(MANAGER, "games").await;
    scene.run(MANAGER, "games everyone:true").await;
    assert_snapshot!(scene.transcript().replace(['\u{FEFF}', '\r'], ""));
}

#[tokio::test]
async fn a_long_history_comes_in_parts_that_hold_every_game_once() {
    const GAMES: usize = 16_000;
    let scene = Scene::new().await;
    scene
        .beat(
            Member::new(KAI.id, "ʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻʻ"),
            Member::new(LANI.id, "ōōōōōōōōōōōōōōōōōōōōōōōōōōōōōōōō"),
        )
        .await;
    let columns = "server_id, dark, light, size, opening, clock, started_at, moves, state, ended_at, ending, winner, tally";
    let numbers = format!(
        "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {GAMES})"
    );
    scene
        .sql(&format!(
            "{numbers} INSERT INTO games (number, {columns}) SELECT i, {columns} FROM n, games"
        ))
        .await;

    scene.sql("INSERT OR IGNORE INTO places (game_id, server_id, number, channel_id, is_open) SELECT id, server_id, number, 20, 0 FROM games").await;

    let first = scene.run(MANAGER, "admin export").await;
    let second = scene.tap(MANAGER, &first, "Next part").await;
    assert!(second.buttons().is_empty());
    let sheets =
        [&first.files[1], &second.files[0]].map(|file| str::from_utf8(&file.bytes).unwrap());
    let numbers = sheets
        .iter()
        .flat_map(|sheet| sheet.lines().skip(1))
        .map(|line| line.split(',').next().unwrap().parse::<usize>().unwrap());
    assert!(numbers.eq(1..=GAMES));
}
