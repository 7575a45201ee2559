//! The files of the room and the terminal: locks, links, killed saves and limits.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Child, Output, Stdio};

use crate::room::{EXAMPLES, Room, printed};
use crate::terminal::assert_in_order;

const ROOM: &str = "room checkers game --people 0,1";
const MOVE: &str = r#"{"player":0,"action":{"play":"11-15"}}"#;

/// Runs a shell script, with the examples on its path.
fn shell(room: &Room, script: &str) -> Output {
    let mut shell = std::process::Command::new("sh");
    let path = format!("{}:{}", EXAMPLES.display(), std::env::var("PATH").unwrap());
    room.run(shell.args(["-c", script]).env("PATH", path), b"")
}

#[track_caller]
fn assert_refused(output: Output, reason: &str) {
    assert!(matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(), "{output:?}");
    assert_in_order(str::from_utf8(&output.stderr).unwrap(), &[reason]);
}

fn start(room: &Room) -> Child {
    let mut command = room.command(ROOM);
    command.current_dir(&room.0).stderr(Stdio::null());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

#[test]
fn a_second_room_is_refused_until_the_first_has_ended() {
    let room = Room::new();
    symlink("game", room.0.join("link")).unwrap();
    let mut first = start(&room);
    let mut replies = BufReader::new(first.stdout.take().unwrap()).lines();
    // The lock must outlast each save, which puts a new file in place.
    for _ in 0..2 {
        replies.nth(1).unwrap().unwrap();
        for second in ["room checkers game", "room checkers link"] {
            assert_refused(shell(&room, second), "another room or game is using it");
        }
        writeln!(first.stdin.as_ref().unwrap(), "{MOVE}").unwrap();
    }
    assert_in_order(&room.play("checkers", "save game;y"), &["Cannot save to game: another room"]);
    first.kill().and_then(|()| first.wait()).unwrap();
    assert_in_order(&room.play(ROOM, ""), &["\"ply\":1"]);
    assert_eq!(fs::metadata(room.0.join("game")).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn of_rooms_that_start_at_once_on_a_new_file_no_two_run() {
    for _ in 0..10 {
        let room = Room::new();
        let mut rooms = [(); 4].map(|()| start(&room));
        let speaks = |child: &mut Child| {
            BufReader::new(child.stdout.as_mut().unwrap()).lines().next().is_some()
        };
        assert!(rooms.iter_mut().map(speaks).filter(|&speaks| speaks).count() <= 1);
        rooms.iter_mut().for_each(|child| _ = child.wait().unwrap());
    }
}

#[test]
fn a_save_goes_through_a_link_even_to_a_new_file() {
    for (line, input) in [(ROOM, MOVE), ("checkers --seats human,human", "11-15;save game;y")] {
        let room = Room::new();
        fs::create_dir(room.0.join("folder")).unwrap();
        symlink("folder/link", room.0.join("game")).unwrap();
        symlink("target", room.0.join("folder/link")).unwrap();
        for _ in 0..2 {
            room.play(line, input);
            assert!(room.0.join("game").is_symlink() && room.0.join("folder/link").is_symlink());
            assert_in_order(&room.read("folder/target"), &["11-15"]);
        }
    }
    let room = Room::new();
    symlink("game", room.0.join("game")).unwrap();
    assert_refused(shell(&room, ROOM), "symbolic links");
}

#[test]
fn what_a_killed_save_leaves_goes_at_the_next_start() {
    for (first, again) in [(ROOM, ROOM), ("checkers", "checkers --resume game")] {
        let room = Room::new();
        let files = || fs::read_dir(&room.0).unwrap().count();
        room.play(first, "save game");
        let saved = room.read("game");
        // The limit on a file's size kills it at its first write.
        shell(&room, &format!("ulimit -c 0; ulimit -f 0; echo save | {again}"));
        assert_eq!((files(), room.read("game")), (2, saved.clone()));
        room.play(again, "");
        assert_eq!((files(), room.read("game")), (1, saved));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn huge_lines_and_files_are_refused_in_little_memory() {
    let room = Room::new();
    let flood = format!("ulimit -v 60000; (head -c 70M /dev/zero; echo; echo '{MOVE}') | {ROOM}");
    let replies = printed(shell(&room, &flood));
    assert_in_order(&replies, &["too long: the limit is 65536 bytes", "\"ply\":1"]);
    assert_eq!(replies.lines().count(), 5);

    fs::File::create(room.0.join("game")).unwrap().set_len(1 << 30).unwrap();
    for line in [ROOM, "checkers --resume game", "jackaroo --resume game"] {
        assert_refused(shell(&room, &format!("ulimit -v 150000; {line}")), "the limit is 16 MiB");
    }
    fs::remove_file(room.0.join("game")).unwrap();
}
