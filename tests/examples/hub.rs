//! The `hub` example, as a draughts GUI drives it.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};

use crate::room::Room;

const START: &str = "Wbbbbbbbbbbbbbbbbbbbbeeeeeeeeeewwwwwwwwwwwwwwwwwwww";

struct Gui(Child, Lines<BufReader<ChildStdout>>);

impl Gui {
    fn start(variant: &str) -> Self {
        let mut command = Room::new().command("hub hub");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut gui = Self(child, lines);
        let settings = "set-param name=bb-size value=2;set-param name=tt-megabytes value=1";
        gui.ask(&format!("hub;set-param name=variant value={variant};{settings};init"), "ready");
        gui
    }

    /// Sends lines, which semicolons end, and reads up to the first answer that starts with `last`.
    fn ask(&mut self, lines: &str, last: &str) -> Vec<String> {
        writeln!(self.0.stdin.as_ref().unwrap(), "{}", lines.replace(';', "\r\n")).unwrap();
        let mut answers = Vec::new();
        while answers.last().is_none_or(|answer: &String| !answer.starts_with(last)) {
            answers.push(self.1.next().unwrap().unwrap());
            assert!(last == "error" || !answers.concat().contains("error"), "{answers:?}");
        }
        answers
    }

    fn answer(&mut self, lines: &str, kind: &str) -> String {
        self.ask(lines, kind).pop().unwrap()
    }
}

impl Drop for Gui {
    fn drop(&mut self) {
        // It must leave when its input ends.
        drop(self.0.stdin.take());
        assert!(self.0.wait().unwrap().success());
    }
}

fn position(side: char, pieces: &[(usize, char)]) -> String {
    let on = |square| pieces.iter().find(|piece| piece.0 == square).map_or('e', |piece| piece.1);
    [side].into_iter().chain((1..=50).map(on)).collect()
}

#[test]
fn a_capture_is_its_two_ends_and_then_its_victims() {
    let mut gui = Gui::start("normal");
    let double = position('W', &[(28, 'w'), (23, 'b'), (13, 'b'), (5, 'b')]);
    let done = gui.answer(&format!("pos pos={double};level depth=3;go think"), "done");
    assert!(done.starts_with("done move=28x8x13x23 ponder=5-10"), "{done}");
    for victims in ["13x23", "23x13"] {
        let done =
            gui.answer(&format!("pos pos={double} moves=\"28x8x{victims}\";go think"), "done");
        assert!(done.starts_with("done move=5-10"), "{done}");
    }
    let by_path = gui.answer(&format!("pos pos={double} moves=\"28x19x8\""), "error");
    assert_eq!(by_path, "error message=\"`28x19x8` is not a legal move\"");
    assert!(gui.answer("go think", "error").contains("no position"));
}

#[test]
fn it_ponders_until_a_hit_or_a_stop_and_answers_a_ping_meanwhile() {
    let mut gui = Gui::start("normal");
    for (level, go, end) in
        [("move-time=0", "ponder", "ponder-hit"), ("infinite", "analyze", "stop")]
    {
        let mut answers =
            gui.ask(&format!("pos pos={START};level {level};go {go}"), "info depth=4");
        answers.extend(gui.ask("unknown command;ping", "pong"));
        assert!(answers.iter().all(|answer| !answer.starts_with("done")), "{answers:?}");
        assert!(gui.answer(end, "done").starts_with("done move=3"));
    }
}

#[test]
fn it_plays_a_whole_game_and_goes_on_past_a_draw_if_the_gui_does() {
    let (mut gui, mut moves) = (Gui::start("russian"), String::new());
    let start = "Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww";
    // With so little on its clock it may not think at all, so White loses.
    for level in ["time=0 inc=0.01", "nodes=2000"].into_iter().cycle() {
        let answers =
            gui.ask(&format!("pos pos={start} moves=\"{moves}\";level {level};go think"), "done");
        moves = format!("{moves} {}", answers.last().unwrap().split([' ', '=']).nth(2).unwrap());
        if answers.concat().contains("score=99.99") {
            break;
        }
        assert!(moves.len() < 2_000, "{moves}");
    }
    let over = gui.answer(&format!("pos pos={start} moves=\"{moves}\";go think"), "error");
    assert!(over.contains("the game is over"), "{over}");

    let (mut gui, kings) = (Gui::start("normal"), position('W', &[(47, 'W'), (6, 'B')]));
    let shuffle = "47-36 6-1 36-47 1-6 ".repeat(5);
    gui.ask(&format!("pos pos={kings} moves=\"{shuffle}\";level nodes=100;go think"), "done");
}

#[test]
fn a_bad_line_gets_an_error_that_names_the_cause() {
    let mut gui = Gui::start("normal");
    let long = format!("pos pos={}", "e".repeat(70_000));
    for (line, cause) in [
        ("pos", "needs `pos=`"),
        ("pos pos=Wbbb", "has 51 letters"),
        (&format!("pos pos={}", START.replace('e', "é")), "`é` is no piece"),
        (&format!("pos pos={}", position('W', &[(1, 'w'), (20, 'b')])), "king"),
        ("level move-time=soon", "`move-time` cannot be `soon`"),
        ("level move-time=1e300", "too long"),
        ("set-param name=threads value=0", "1 to 256"),
        ("set-param name=variant value=killer", "killer"),
        (&long, "too long"),
    ] {
        let error = gui.answer(line, "error");
        assert!(error.contains(cause), "{cause}: {error}");
    }
}
