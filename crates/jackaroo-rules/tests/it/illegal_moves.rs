//! Each reason for which a move is refused, and its message.

use jackaroo_rules::IllegalMove::{self, *};
use jackaroo_rules::{Card, CardSet, Game, GameState, Misuse, PlayAsError, Position, SeededRandom};

use crate::common::{cell, holding, mv, player, position};

#[track_caller]
fn assert_refused(position: Position, text: &str, reason: IllegalMove, message: &str) {
    assert_eq!(position.check(mv(text)), Err(reason));
    assert_eq!(position.effects(mv(text)), Err(reason));
    assert_eq!(position.listed_move(mv(text)), Err(reason));
    assert_eq!(position.parse_move(text), Err(reason.into()));
    assert_eq!(reason.to_string(), message);
}

/// The mover holds just the move's card.
#[track_caller]
fn assert_refused_on(table: &str, marbles: &str, text: &str, reason: IllegalMove, message: &str) {
    assert_refused(holding(table, marbles, &text[..2]), text, reason, message);
}

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

#[test]
fn the_wrong_time() {
    assert_refused(Position::default(), "AS out", DealDue, "the cards must be dealt first");
    assert_refused_on("2n", "-/s1,s2,s3,s4", "AS out", GameOver, "the game is over");
    let burning = position("2c+fold -/- 2S/ASKS - 1 1b");
    for text in ["AS out", "fold"] {
        assert_refused(burning, text, BurnDue, "a card must be burned: discard one");
    }
    let nothing = "the next player holds no card to burn";
    assert_refused(position("2c -/- -/TS - 1 1"), "TS burn", NothingToBurn, nothing);
}

#[test]
fn the_wrong_card() {
    let not_held = "the card AH is not in the hand";
    assert_refused(holding("2n", "-/-", "AS"), "AH out", CardNotHeld(card("AH")), not_held);
    let backward = WrongUse(Misuse::OnlyBackward(card("4S")));
    assert_refused_on("2n", "5/9", "4S 5+4", backward, "the card 4S goes backward, not forward");
}

#[test]
fn only_the_mover_is_told_of_the_hand() {
    let mut game = Game::default();
    game.deal(&mut SeededRandom::new(7)).unwrap();
    assert_eq!(game.play_text("4D discard"), Err(PlayForced(None).into()));
    let hint = PlayForced(Some(mv("AS out")));
    assert_eq!(hint.to_string(), "play is compulsory, and AS out is legal");
    for (text, reason) in [("4D discard", hint), ("KS 5+3", CardNotHeld(card("KS")))] {
        assert_eq!(game.play_text_as(player(0), text), Err(PlayAsError::Illegal(reason.into())));
        assert_eq!(game.play_as(player(0), mv(text)), Err(PlayAsError::Illegal(reason)));
        let mut position = *game.position();
        assert_eq!(position.play_as(player(0), mv(text)), Err(PlayAsError::Illegal(reason)));
        assert_eq!(game.view(player(0).into()).effects(mv(text)), Some(Err(reason)));
    }
}

#[test]
fn a_move_that_no_hand_could_play_is_refused_alike_whatever_is_held() {
    for table in ["2n", "2c+fold+low-ace+red-jack"] {
        let hands = ["2SAS", "3H4D", "9C3S", "2HQH"].map(|hand| holding(table, "5/9,10", hand));
        for card in CardSet::ALL {
            for action in ["discard", "6+2", "5+8", "5-3", "5~10", "5+3,8+4"] {
                let tried = mv(&format!("{card} {action}"));
                let reasons = hands.map(|position| position.check(tried).unwrap_err());
                assert_eq!(reasons, [reasons[0]; 4], "{table} {tried}");
            }
        }
    }
}

#[test]
fn throwing_cards_away() {
    let (forced, message) = (PlayForced(None), "play is compulsory, and there is a legal play");
    assert_refused(holding("2n", "-/-", "9SKS"), "9S discard", forced, message);
    assert_refused(holding("2n+fold", "-/-", "9SKS"), "9S discard", forced, message);
    assert_refused(holding("2n+fold", "-/-", "9SKS"), "fold", forced, message);
    let fold = "with no play at this table the whole hand goes: fold";
    assert_refused_on("2n+fold", "-/-", "9S discard", FoldDue, fold);
    let no_folding = "there is no folding at this table";
    assert_refused(holding("2n", "-/-", "9S"), "fold", NoFolding, no_folding);
}

#[test]
fn fielding() {
    assert_refused_on("2n", "1,2,3,s1/-", "AS out", HomeEmpty, "there is no marble at home");
    let taken = "the base, 0, already holds a marble of its own colour";
    assert_refused_on("2n", "0/-", "AS out", BaseTaken(cell("0")), taken);
}

#[test]
fn the_wrong_marble() {
    assert_refused_on("2n", "5/s1", "2S 6+2", NoMarble(cell("6")), "there is no marble on 6");
    assert_refused_on("2n", "5/s1", "2S s1+2", NoMarble(cell("s1")), "there is no marble on s1");
    for text in ["5S 9+5", "4S 9-4", "JS 9~5", "7S 5+1,9+6"] {
        let message = "the marble on 9 is another player's";
        assert_refused_on("2n", "5/9", text, NotYourMarble(cell("9")), message);
    }
    let based = "the marble on 38 stands on its own base, and cannot be pushed";
    assert_refused_on("2c", "-/38", "5S 38+5", OnOwnBase(cell("38")), based);
}

#[test]
fn the_way_is_shut() {
    let protected = BlockedByProtected { from: cell("15"), protected: cell("19") };
    let message = "the marble on 15 cannot pass or kill the protected marble on 19";
    assert_refused_on("4n", "15/19/-/-", "6S 15+6", protected, message);
    let own = BlockedByOwn { from: cell("10"), own: cell("12") };
    let message = "the marble on 10 cannot pass or land on its own colour on 12";
    assert_refused_on("2n", "10,12/-", "3S 10+3", own, message);
    let on_base = KillOnBase { from: cell("4"), base: cell("0") };
    let message = "the marble on 4 cannot kill on its own base, 0: only fielding can";
    assert_refused_on("2n", "4/0", "4S 4-4", on_base, message);
    let beyond = "the marble on 72 would go beyond s4";
    assert_refused_on("2n", "72/-", "8S 72+8", Overshoot(cell("72")), beyond);
    for text in ["4S s2-4", "JS s2~9", "JS 5~s2"] {
        let message = "the marble on s2 is in the safe zone, where it only moves forward";
        assert_refused_on("2n", "5,s2/9", text, InSafeZone(cell("s2")), message);
    }
}

#[test]
fn swaps() {
    for (text, on) in [("JS 0~9", "0"), ("JS 5~10", "10")] {
        let message = format!("the marble on {on} is protected, and cannot be swapped");
        assert_refused_on("2n", "0,5/9,10", text, SwapProtected(cell(on)), &message);
    }
    let same = "the marble on 7 has the same colour: swap with another player's";
    assert_refused_on("2n", "5,7/-", "JS 5~7", SwapSameColor(cell("7")), same);
}

#[test]
fn splits() {
    let same = "the two parts of a 7 need different marbles, and the one on 7 has just moved";
    assert_refused_on("2n", "5/-", "7S 5+2,7+5", SplitSameMarble(cell("7")), same);
    let ends = "all seven steps must be used, and the first part would end the game";
    assert_refused_on("2n", "74,s2,s3,s4/9", "7S 74+1,9+6", SplitEndsGame, ends);
}
