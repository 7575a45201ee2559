//! The README's first command.

use std::process::Command;

#[test]
fn every_game_of_the_three_kinds_is_finished() {
    let output = Command::new(env!("CARGO_BIN_EXE_tour")).output().unwrap();
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    let finished = |line: &str| -> u32 {
        line.split(", ").map(|part| part.split(' ').next().unwrap().parse::<u32>().unwrap()).sum()
    };
    let tallies: Vec<_> =
        text.lines().filter(|line| line.contains("drawn.")).map(finished).collect();
    assert_eq!(tallies, [2_000; 3], "{text}");
}
