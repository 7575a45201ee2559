//! The kit passes a sound game, and names the law that each broken one breaks.

use game_trait::conformance::{Conformance, Law, Violation};
use game_trait::{SeededRandom, Viewer};

use crate::duel::{Duel, Flaw, PlainDuel, sees_the_die};

fn another_roll(state: &Duel, viewer: Viewer, _: &mut SeededRandom) -> Duel {
    Duel { die: state.die.map(|die| if sees_the_die(viewer) { die } else { 7 - die }), ..*state }
}

fn check(kit: Conformance, flaw: Option<Flaw>) -> Result<(), Violation> {
    let start = Duel { flaw, ..Duel::default() };
    kit.check_rules(&start)?;
    kit.check_views(&start)?;
    kit.check_secrecy(&start, another_roll, |_, _| ())
}

#[test]
fn a_sound_game_passes() {
    assert_eq!(check(Conformance::default(), None), Ok(()));
    assert_eq!(Conformance::new().check_rules(&PlainDuel(Duel::ROLLED)), Ok(()));
}

#[test]
fn each_flaw_breaks_its_law() {
    use {Flaw::*, Law::*};
    let cases = [
        (MovesAfterTheEnd, MovesFitTurn),
        (RollsAtAnyTime, ChanceFitsTurn),
        (AcceptsARollAtAnyTime, ChanceFitsTurn),
        (RefusesItsOwnRoll, ChanceFitsTurn),
        (RefusedRollLeavesAMark, RefusalChangesNothing),
        (SeatsAStranger, SeatsExist),
        (NamesAThirdTeam, SeatsExist),
        (RefusesAListedMove, ListedMovesAreLegal),
        (ListsAMoveTwice, MovesAreListedOnce),
        (AcceptsAnUnlistedMove, LegalMovesAreListed),
        (PlaysWhatItWouldNotCheck, ShortcutsAgree),
        (Miscounts, ShortcutsAgree),
        (DrawsAnUnlistedMove, ShortcutsAgree),
        (SkipsASuccessor, ShortcutsAgree),
        (RepeatsASuccessor, ShortcutsAgree),
        (PlaysDifferentlyUnchecked, ShortcutsAgree),
        (RefusalLeavesAMark, RefusalChangesNothing),
        (WrongSeatLeavesAMark, RefusalChangesNothing),
        (LetsAnyonePlay, OnlyTheMoverPlays),
        (RollsWithoutTheSeed, SeedReplays),
        (GuessForgetsTheTotal, DeterminizeFitsView),
        (GuessChangesTheMoves, DeterminizeFitsView),
        (ViewShowsTheSecret, SecretsAreKept),
        (ErrorShowsTheSecret, SecretsAreKept),
    ];
    for (flaw, law) in cases {
        let violation = check(Conformance::new(), Some(flaw)).expect_err(&format!("{flaw:?}"));
        assert_eq!(violation.law(), law, "{flaw:?}: {violation}");
    }
}

#[test]
fn a_secret_in_what_is_disclosed_is_caught() {
    let leaked =
        Conformance::new().check_secrecy(&Duel::default(), another_roll, |state, _| state.die);
    assert_eq!(leaked.unwrap_err().law(), Law::SecretsAreKept);
}

#[test]
fn an_ending_can_be_required() {
    let kit = Conformance::new().require_ending();
    assert_eq!(check(kit.max_steps(8), None), Ok(()));
    assert_eq!(check(kit.max_steps(3), None).unwrap_err().law(), Law::GamesEnd);
}

#[test]
fn a_violation_names_the_law_the_cause_and_the_state() {
    let message = check(Conformance::new(), Some(Flaw::Miscounts)).unwrap_err().to_string();
    assert!(
        message.starts_with("ShortcutsAgree is broken: 1 counted, 0 listed, in Duel {"),
        "{message}"
    );
}

#[test]
fn a_leak_is_reported_with_its_way_out() {
    for (flaw, way) in
        [(Flaw::ViewShowsTheSecret, "the views"), (Flaw::ErrorShowsTheSecret, "the answers to")]
    {
        let message = check(Conformance::new(), Some(flaw)).unwrap_err().to_string();
        assert!(message.contains(&format!("can tell {way}")), "{message}");
    }
}

#[test]
fn the_options_choose_which_states_are_checked() {
    let states = |kit: Conformance| {
        let mut states = Vec::new();
        let record = |state: &Duel, viewer, _: &mut SeededRandom| {
            states.extend((viewer == Viewer::Spectator).then_some(*state));
            *state
        };
        kit.check_secrecy(&Duel::default(), record, |_, _| ()).unwrap();
        states
    };
    let kit = Conformance::new();
    assert_eq!(states(kit.games(3).max_steps(2)).len(), 9);
    assert_eq!(states(kit.games(0).max_steps(0)), [Duel::default()]);
    assert_eq!(states(kit.seed(1)), states(kit.seed(1)));
    assert_ne!(states(kit.seed(1)), states(kit.seed(2)));
}
