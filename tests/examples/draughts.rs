//! The command lines of the other draughts games.

use serde_json::{Value, json};

use crate::room::Room;

#[test]
fn perft_moves_and_picture_take_a_variant() {
    let room = Room::new();
    assert!(room.play("perft --variant turkish 4", "").ends_with("\n7538\n"));
    assert!(
        room.play("perft --variant russian --fen W:WKa1:Bc3 --no-bulk 1", "").ends_with("\n5\n")
    );

    let answer = room.play("moves draughts --variant russian", "W:W22:B18,1");
    let moves = json!([{ "move": "c3:e5", "after": "B:We5:Bb8" }]);
    let expected = json!({ "position": "W:Wc3:Bb8,d4", "moves": moves });
    assert_eq!(serde_json::from_str::<Value>(&answer).unwrap(), expected);

    for game in ["checkers", "draughts"] {
        let picture =
            room.play(&format!("picture {game} --variant canadian W:W40:B34,1 40x27"), "");
        assert!(picture.contains("<title>Draughts (canadian): B:W27:B1</title>"), "{picture}");
    }
}

#[test]
fn simulate_plays_a_variant_at_random_and_between_bots() {
    let room = Room::new();
    for bots in ["", " --bots greedy,random"] {
        let report =
            room.play(&format!("simulate draughts --variant czech --games 6 --json{bots}"), "");
        let report: Value = serde_json::from_str(&report).unwrap();
        let fields = ["game", "rules", "games", "unfinished"].map(|field| &report[field]);
        assert_eq!(fields, [&json!("draughts"), &json!("czech"), &json!(6), &json!(0)]);
    }
}

#[test]
fn a_misplaced_or_unknown_variant_is_a_bad_argument() {
    let room = Room::new();
    for line in [
        "simulate checkers --variant russian",
        "simulate jackaroo --bots engine,random",
        "moves jackaroo --variant russian",
        "perft --variant thai 1",
        "perft --variant pool --captures optional 1",
    ] {
        assert_eq!(room.run(&mut room.command(line), b"").status.code(), Some(2), "{line}");
    }
}

#[test]
fn a_variant_is_played_saved_and_resumed_in_the_terminal() {
    let room = Room::new();
    for (variant, first, seats) in [
        ("russian", "c3-d4", "Black: random, White: human"),
        ("english+giveaway", "11-15", "Black: human, White: random"),
    ] {
        let line = format!("checkers --variant {variant} --seats human,random --seed 1");
        let played = room.play(&line, &format!("{first};save {variant}.pdn;quit"));
        assert!(played.contains(seats) && played.contains(&format!("plays {first}")), "{played}");

        let resumed = room.play(&format!("checkers --resume {variant}.pdn"), "quit");
        assert!(resumed.starts_with(seats), "{resumed}");
    }
}

#[test]
fn a_collection_may_mix_games_in_a_file_or_a_pipe() {
    let room = Room::new();
    let mixed = "[GameType \"30\"] [FEN \"W:Wa2,b2:Bh7\"] 1. a2-a3 *
        [GameType \"21\"] [Rules \"tournament+captures=huffing\"] [FEN \"B:W6,32:B2,4\"] 1. 4-8 {[%huff 2]} *
        [FEN \"W:W46:B5\"] 1. 46-41 *";
    room.write("mixed.pdn", mixed);
    let finals = "B:Wa3,b2:Bh7\nW:W6,32:B8\nB:W41:B5\n";
    assert_eq!(room.play("pdn mixed.pdn --final --variant international", ""), finals);
    assert_eq!(room.play("pdn - --final --variant international", mixed), finals);
    room.write("clean.pdn", &room.play("pdn mixed.pdn --variant international", ""));
    assert_eq!(room.play("pdn clean.pdn --final", ""), finals);

    assert_eq!(room.play("pdn - --final", mixed), finals);
    let in_doubt = room.run(&mut room.command("pdn - --final"), b"1. c3-d4 1-0");
    let printed = String::from_utf8(in_doubt.stdout).unwrap();
    assert!(
        printed.contains("english or russian or") && printed.ends_with("--variant NAME\n"),
        "{printed}"
    );
    assert!(room.play("replay mixed.pdn", "").contains("1. White plays a2-a3"));
    assert!(room.play("replay mixed.pdn --game 3 --variant frisian", "").contains("plays 46-41"));
}
