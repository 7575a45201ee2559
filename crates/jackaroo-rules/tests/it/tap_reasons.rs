//! Worked cases of selections, and the exact reason for each kind of wrong tap and wrong use.

use jackaroo_rules::IllegalMove::*;
use jackaroo_rules::Misuse::*;
use jackaroo_rules::TapError::*;
use jackaroo_rules::{
    Card, Game, HouseRule, Place, Position, Selection, Stage, Tap, TapError, Viewer,
};
use proptest::prelude::*;

use crate::against_reference::cases;
use crate::common::{cell, holding, mv, player, position, rules};
use crate::compare::candidates;
use crate::crowded::crowded;

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

/// A card, a button, a track cell, `home@1` or `s2@1`.
fn tap(text: &str) -> Tap {
    match (text, text.split_once('@').map(|(at, owner)| (at, player(owner.parse().unwrap())))) {
        ("burn", _) => Tap::Burn,
        ("discard", _) => Tap::Discard,
        ("fold", _) => Tap::Fold,
        (_, Some(("home", owner))) => Place::Home(owner).into(),
        (_, Some((at, owner))) => Place::Safe { owner, cell: cell(at) }.into(),
        _ => text.parse().map_or_else(|_| Place::Track(cell(text)).into(), Tap::Card),
    }
}

#[track_caller]
fn tapped(position: Position, taps: &str) -> Selection {
    let mut selection = position.view(position.turn().player().unwrap().into()).selection();
    taps.split_whitespace().for_each(|text| _ = selection.tap(tap(text)).unwrap());
    selection
}

/// The position of a text such as `2n 5/- 3S`: the table, the marbles and player 0's hand.
fn case(text: &str) -> Position {
    let [table, marbles, hand] = *Vec::from_iter(text.split(' ')) else { return position(text) };
    holding(table, marbles, hand)
}

#[test]
fn each_use_has_its_taps() {
    for (start, taps, expected) in [
        ("2n -/- KS", "KS home@0 0", "KS out"),
        ("2n 75/- AS", "AS 75 0", "AS 75+1"),
        ("2n 75/- AS", "AS home@0 0", "AS out"),
        ("2n 5/- ASAC", "AC 5 16", "AC 5+11"),
        ("2n 0/- 4S", "4S 0 72", "4S 0-4"),
        ("2n 3,20/- 7S", "7S 20 22 3 8", "7S 20+2,3+5"),
        ("2n 3,20/- 7S", "7S 3 8 20 22", "7S 3+5,20+2"),
        ("2n 5/9 JS", "JS 5 9", "JS 5~9"),
        ("4n+jack=any -/30/45/- JS", "JS 45 30", "JS 45~30"),
        ("4c -/-/34/- 5S", "5S 34 s3@2", "5S 34+5"),
        ("4n s1,s2,s3,s4/-/-/- AS", "AS home@2 38", "AS out"),
        ("4n 71,s2,s3,s4/-/s1/- 7S", "7S 71 s1@0 s1@2 s4@2", "7S 71+4,s1+3"),
        ("2c -/- TS", "TS burn", "TS burn"),
        ("2n -/- 9S", "9S discard", "9S discard"),
        ("2c -/- 2S/ASKS - 1 1b", "KS discard", "KS discard"),
        ("2n+fold -/- 9S", "fold", "fold"),
    ] {
        assert_eq!(tapped(case(start), taps).stage(), Stage::Ready(mv(expected)), "{start}");
    }
}

#[test]
fn a_seven_goes_through_its_stages_and_back() {
    let mut selection = tapped(case("2n 3,20/8 7S"), "7S 3 8 20");
    assert_eq!(selection.choices(), [tap("22")]);
    assert!(selection.effects().victims().map(|victim| victim.cell).eq([cell("8")]));
    assert!(selection.effects().paths().map(|(_, path)| path.len()).eq([6]));
    for stage in [Stage::Destination, Stage::RestOfSeven(2), Stage::Destination, Stage::Use] {
        assert_eq!((selection.stage(), selection.card()), (stage, Some(card("7S"))));
        selection.back().unwrap();
    }
    assert_eq!((selection.back(), selection.stage()), (None, Stage::Card));
}

#[test]
fn nothing_has_happened_until_a_marble_has_its_destination() {
    for taps in ["", "7S", "7S 3"] {
        assert!(tapped(case("2n 3,20/8 7S"), taps).effects().is_empty(), "{taps}");
    }
}

#[test]
fn each_wrong_tap_has_its_reason() {
    let blocked = |from, own| Illegal(BlockedByOwn { from: cell(from), own: cell(own) });
    let cases: [(_, _, _, TapError); 52] = [
        ("2n 5/- 3SJS", "", "JS", NothingToSwap(cell("5"))),
        ("2n -/- 3SKS", "", "3S", WrongUse(CannotField(card("3S"))).into()),
        ("2n s4/- 3SKS", "", "3S", WrongUse(CannotField(card("3S"))).into()),
        ("2n 0/- 3SKS", "", "KS", BaseTaken(cell("0")).into()),
        ("2n 1,5,9,13/- 3SKS", "", "KS", HomeEmpty.into()),
        ("2n 73/- 2SQS", "", "QS", Overshoot(cell("73")).into()),
        ("2n 5,7/- 3S", "3S 7", "5", blocked("5", "7")),
        ("2n 7,73/- 9S", "9S 7", "73", Overshoot(cell("73")).into()),
        ("2n 3,20,21/- 7S", "7S 3 8 21", "20", blocked("20", "21")),
        ("2n 5,20/- 3S", "3S 20", "5", DestinationDue),
        ("2n 5/- 3S", "3S 5", "home@0", WrongUse(CannotField(card("3S"))).into()),
        ("2n 5/- 3S", "", "3H", CardNotHeld(card("3H")).into()),
        ("2n 5/- 3S", "", "5", CardDue),
        ("2n 5/- 3S", "", "fold", NoFolding.into()),
        ("2n+fold -/- 3S", "", "3S", FoldDue.into()),
        ("2n+fold -/- 3S", "", "home@0", FoldDue.into()),
        ("2c -/- 2S/ASKS - 1 1b", "AS", "home@1", BurnDue.into()),
        ("2n 5/- 3S6S", "3S", "6S", CardChosen(card("3S"))),
        ("2n 5/- 3S", "3S", "discard", PlayForced(Some(mv("3S 5+3"))).into()),
        ("2n 5/- 3S", "3S", "76", NoSuchPlace),
        ("2n 5/- 3S", "3S", "s1", NoSuchPlace),
        ("2n 5/- 3S", "3S", "home@2", NoSuchPlace),
        ("2n 5/- 8S", "8S", "home@0", WrongUse(CannotField(card("8S"))).into()),
        ("2n 5/s1 2S", "2S", "s1@1", OthersPlace(player(1))),
        ("2n 5/9 3S", "3S", "9", NotYourMarble(cell("9")).into()),
        ("2n -/- KS", "KS", "9", NoMarble(cell("9")).into()),
        ("2n 5,7/- 3S", "3S", "5", blocked("5", "7")),
        ("2n 5/- 3S", "3S 5", "7", WrongUse(WrongCount { card: card("3S"), steps: 2 }).into()),
        ("2n 5/- 4S", "4S 5", "9", WrongUse(OnlyBackward(card("4S"))).into()),
        ("2n 5/- 3S", "3S 5", "50", OutOfReach),
        ("2n 73/- 3S", "3S 73", "0", OutOfReach),
        ("2n 5/- 3S", "3S 5", "burn", DestinationDue),
        ("2n 5/- 3S", "3S 5 8", "5", MoveReady),
        ("2n 5/- 7S", "7S 5", "8", NoRest(4)),
        ("2n 5,73/- 7S", "7S 73", "0", OutOfReach),
        ("2n 5,8/- 7S", "7S 5", "9", blocked("5", "8")),
        ("2n 3,20/- 7S", "7S 3 8", "8", SplitSameMarble(cell("8")).into()),
        ("2n 0,5/9 JS", "JS", "0", SwapProtected(cell("0")).into()),
        ("2n+keep-order 5,20/40 JS", "JS", "5", NothingToSwap(cell("5"))),
        ("2n 5/9,38 JS", "JS 5", "38", SwapProtected(cell("38")).into()),
        ("2n 5/9 JS", "JS 5", "home@1", MarbleDue),
        ("2n 5/9 JS", "JS 5", "s1@0", NoMarble(cell("s1")).into()),
        ("2n+keep-order 5,20/38,40 JS", "JS", "5", NothingToSwap(cell("5"))),
        ("2c -/- 2S/ASKS - 1 1b", "AS", "9", BurnDue.into()),
        ("2n 5/- 3S", "3S", "burn", WrongUse(CannotBurn(card("3S"))).into()),
        ("2n 5/- 3S", "3S 5", "2", WrongUse(OnlyForward(card("3S"))).into()),
        ("2n 73/- 3S", "3S 73", "s1@0", WrongUse(WrongCount { card: card("3S"), steps: 2 }).into()),
        ("2n 73/- 3S", "3S 73", "s1@1", OutOfReach),
        ("2n 5,12/- 7S", "7S 5", "12", blocked("5", "12")),
        ("2n 5,s3/- 7S", "7S 5", "8", NoRest(4)),
        ("2n 3,20/s1 7S", "7S 3 8", "s1@1", OthersPlace(player(1))),
        ("2n 3,20/s1 7S", "7S 3 8", "s1@0", NoMarble(cell("s1")).into()),
    ];
    for (start, taps, wrong, reason) in cases {
        assert_eq!(
            tapped(case(start), taps).tap(tap(wrong)),
            Err(reason),
            "{start}: {taps} {wrong}"
        );
    }
}

#[test]
fn the_whole_track_is_out_of_a_safe_marbles_reach() {
    let selection = tapped(case("2n s1/- 2S"), "2S s1@0");
    for cell in rules("2n").track() {
        assert_eq!(selection.preview(Place::Track(cell).into()), Err(OutOfReach), "{cell}");
    }
}

#[test]
fn all_sixteen_marbles_can_be_on_offer() {
    let start = case("4n+jack=any 1,3,5,7/9,11,13,15/21,23,25,27/29,31,33,35 JS");
    assert_eq!(tapped(start, "JS").choices().len(), 16);
}

#[test]
fn only_the_mover_can_tap() {
    let mut game = Game::from_position(case("2n 5/9 3S"));
    let answer = |game: &Game, viewer| game.view(viewer).selection().tap(tap("3S"));
    assert_eq!(answer(&game, player(1).into()), Err(OutOfTurn));
    assert_eq!(answer(&game, Viewer::Spectator), Err(OutOfTurn));
    assert_eq!(answer(&Game::default(), player(0).into()), Err(DealDue.into()));
    game.resign(player(1)).unwrap();
    assert_eq!(answer(&game, player(0).into()), Err(GameOver.into()));
}

#[test]
fn each_wrong_use_has_its_reason() {
    let needs = |text, rule| NeedsRule { card: card(text), rule };
    for (table, text, reason, words) in [
        ("4n", "8S out", CannotField(card("8S")), "does not bring a marble out"),
        ("4n", "JS 5+11", CannotTravel(card("JS")), "moves no marble by a count"),
        ("4n", "8S 5+3,9+4", CannotSplit(card("8S")), "is not shared"),
        ("4n", "8S 5~9", CannotSwap(card("8S")), "does not swap"),
        ("4c", "8S burn", CannotBurn(card("8S")), "does not force a burn"),
        ("4n", "3S 5-3", OnlyForward(card("3S")), "forward, not backward"),
        ("4n", "4S 5+4", OnlyBackward(card("4S")), "backward, not forward"),
        ("4n", "4S 5-3", WrongCount { card: card("4S"), steps: 3 }, "does not go 3"),
        ("4c", "KS 5+12", WrongCount { card: card("KS"), steps: 12 }, "does not go 12"),
        ("4n", "7S 5+8", WrongCount { card: card("7S"), steps: 8 }, "does not go 8"),
        ("4n", "7S 5+3", PartOfSeven { card: card("7S"), rest: 4 }, "has 4 left over"),
        ("4n", "KS 5+13", needs("KS", HouseRule::KingSweeps), "house rule king-sweeps"),
        ("4n", "TS burn", needs("TS", HouseRule::TenBurns), "house rule ten-burns"),
        ("4c", "QH burn", needs("QH", HouseRule::QueenBurns), "house rule queen-burns"),
        ("4n", "JH 5+11", needs("JH", HouseRule::RedJack), "house rule red-jack"),
        ("4n+red-jack", "JH 5~9", RedJack(card("JH")), "only a black Jack swaps"),
    ] {
        assert_eq!(rules(table).misuse(mv(text)), Some(reason), "{table} {text}");
        assert_eq!(
            holding(table, "5/9/-/-", &text[..2]).parse_move(text),
            Err(WrongUse(reason).into())
        );
        assert!(WrongUse(reason).to_string().contains(words), "{reason}");
    }
}

proptest! {
    #![proptest_config(cases(20))]

    #[test]
    fn just_the_wrong_uses_have_such_a_reason(position in crowded()) {
        for mv in candidates(&position) {
            let reason = position.rules().misuse(mv);
            match position.check(mv) {
                Err(WrongUse(given)) => assert_eq!(reason, Some(given), "{position} {mv}"),
                // These are found before the card's use is looked at.
                Err(GameOver | BurnDue) => {}
                _ => assert_eq!(reason, None, "{position} {mv}"),
            }
        }
    }
}
