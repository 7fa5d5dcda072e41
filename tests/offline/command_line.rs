//! The commands that take a position.

use std::process::Command;

use tempfile::TempDir;

/// Standard output if it succeeds, and standard error if not.
fn konane(arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_konane")).env_clear().args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap().trim().to_owned();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

const ONE_WIN: &str = "....../x...../o...../xo.o.. d";
const OVER: &str = "..../..../..../x... l";

#[test]
fn results_come_first_on_standard_output() {
    assert_eq!(konane(&["perft", "6x6", "3"]).unwrap(), "816");
    assert_eq!(konane(&["perft", "8x8", "1", "--opening", "traditional"]).unwrap(), "4");
    assert_eq!(konane(&["perft", "o..x/xoxo/...x/x..o l", "4000000000"]).unwrap(), "0");
    assert_eq!(konane(&["solve", "4x4", "--memory", "1"]).unwrap(), "light");
    assert_eq!(konane(&["solve", ONE_WIN]).unwrap(), "dark a1-c1");
    assert_eq!(konane(&["solve", OVER]).unwrap(), "dark");
    assert!(konane(&["best", ONE_WIN, "--nodes", "1000"]).unwrap().starts_with("a1-c1 (proved win"));
    assert!(
        konane(&["best", "20x20", "--ms", "0"])
            .unwrap()
            .split(' ')
            .next()
            .unwrap()
            .parse::<konane::rules::Move>()
            .is_ok()
    );
}

#[test]
fn render_writes_a_png_or_says_why_not() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("board.png");
    let render =
        |file: &std::path::Path, play| konane(&["render", "8x8", "-o", file.to_str().unwrap(), "--move", play]);
    assert!(render(&file, "e4").unwrap_err().contains("is light, not yours") && !file.exists());
    assert!(render(folder.path(), "d4").unwrap_err().contains("choose another file"));
    render(&file, "d4").unwrap();
    assert!(std::fs::read(file).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_malformed_or_impossible_position_gets_one_line_with_the_cause() {
    for (position, cause) in [
        ("", "a size is files × ranks"),
        ("21x4", "4 to 20 files"),
        ("oxox/xoxo/o.ox/xoxo", "d or l"),
        ("oxox/xoxo/o.o/xoxo l", "rank 2 has 3 pits"),
        ("oxox/xoxo/o?ox/xoxo l", "not '?'"),
        ("oxox/xoxo/o.ox/ooxo l", "only a dark stone can stand on a1"),
        ("oxox/xoxo/oxox/xoxo l", "no game reaches this position"),
        ("oxox/x.xo/o.ox/xoxo l", "no game reaches this position"),
        ("oxox/xoxo/o.o./xoxo d", "no game reaches this position"),
        ("oxox/xoxo/oxox/x.xo l", "no game reaches this position"),
    ] {
        for command in ["best", "solve"] {
            let error = konane(&[command, position]).unwrap_err();
            assert!(error.contains(cause) && error.lines().count() == 1, "{error}");
        }
    }
    assert!(konane(&["best", "oxox/xoxo/oxox/xo.o l", "--opening", "traditional"]).unwrap_err().contains("a corner"));
    assert!(konane(&["best", OVER]).unwrap_err().contains("the game is over"));
}
