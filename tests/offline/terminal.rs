//! `konane play`.

use std::io::Write;
use std::process::{Command, Stdio};

use insta::{assert_snapshot, with_settings};
use tempfile::TempDir;

/// Types the lines, and returns what was printed.
fn type_in(folder: &TempDir, lines: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_konane"));
    command
        .arg("play")
        .env_clear()
        .current_dir(folder.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(lines.join("\r\n").as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// Types the lines, and checks that the phrases are printed in that order.
#[track_caller]
fn session(folder: &TempDir, lines: &[&str], phrases: &[&str]) {
    let printed = type_in(folder, lines);
    let mut rest = printed.as_str();
    for phrase in phrases {
        rest = rest
            .split_once(phrase)
            .unwrap_or_else(|| panic!("expected {phrase:?} in:\n{printed}"))
            .1;
    }
}

#[test]
fn a_whole_game_over_two_sittings_in_a_folder_of_its_own() {
    let folder = TempDir::new().unwrap();
    session(
        &folder,
        &["/challenge size:4 color:dark", "1", "a1", "a4", "a3-a2"],
        &["[1] Accept", "a  b  c  d", "board.png", "never slide"],
    );
    let rest = [
        "/board",
        "one: a3-a1",
        "c2-a2",
        "a1-a3",
        "c4-c2",
        "c1-a1",
        "/leaderboard",
        "/export",
    ];
    session(
        &folder,
        &rest,
        &[
            "Last move: a4",
            "One wins!",
            "1. One · 1 won",
            "konane-1.txt",
        ],
    );
    assert_eq!(
        folder
            .path()
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name())
            .collect::<Vec<_>>(),
        ["konane-play"]
    );
}

#[test]
fn the_computer_and_the_lessons_are_there_too() {
    let lines = [
        "/computer level:2 size:4 color:dark",
        "a1",
        "/hint",
        "/takeback",
        "/learn",
        "b2",
    ];
    session(
        &TempDir::new().unwrap(),
        &lines,
        &[
            "Pāpaʻi",
            "(after a1)",
            "Try ",
            "takes back a1",
            "Lesson 1 of 6",
            "Yes, b2",
        ],
    );
}

#[test]
fn a_sitting_with_every_kind_of_slip() {
    let slips = [
        "hello",
        "/dance",
        "/move",
        "/computer level:high",
        "/computer level:7",
        "/computer color:red",
    ];
    let more_slips = ["/profile player:r2d2", "/board text:maybe", "9", "d2-d4"];
    // An answer and the board that it brings may be printed in either order, so neither such answer is shown.
    let folder = TempDir::new().unwrap();
    type_in(&folder, &["/challenge size:4 color:dark clock:36h", "1"]);
    let game = [
        "a1",
        "a4",
        "a3-a2",
        "/computer",
        "a3-a1",
        "c2-a2",
        "a1-a3",
        "c4-c2",
        "c1-a1",
    ];
    let afterwards = [
        "/games",
        "/leaderboard",
        "/export",
        "/admin channel true channel:here",
        "/learn",
        "b2",
    ];
    let lines = [
        &game[..],
        &afterwards,
        &slips,
        &more_slips,
        &["/quit", "/help"],
    ]
    .concat();
    let printed = type_in(&folder, &lines).replace("\nHere comes the board of game 1.\n", "");
    let sitting = format!("Typed:\n  {}\n\nPrinted:{printed}", lines.join("\n  "));
    with_settings!({ filters => [(r"Saved: .*konane-play[/\\]", "Saved: {folder}/"), (r"(in )?\d+ seconds?( ago)?", "{just now}"), (r"it is now .*", "it is now {now}")] }, {
        assert_snapshot!(sitting);
    });
}

#[test]
fn a_tournament_with_three_names_at_the_keyboard() {
    let entry = [
        "/tournament create Cup size:4 format:knockout",
        "kai: 1",
        "lani: 1",
        "noa: 1",
        "/tournament start",
    ];
    let game = ["a1", "a4", "a3-a1", "c2-a2", "a1-a3", "c4-c2", "c1-a1"];
    let lines = [&entry[..], &game, &game, &["/admin export"]].concat();
    let phrases = [
        "Players: 3",
        "Cup · Semi-finals",
        "Cup · Final",
        "🏆 Kai wins Cup!",
        "crosstable.png",
        "games.csv",
    ];
    session(&TempDir::new().unwrap(), &lines, &phrases);
}
