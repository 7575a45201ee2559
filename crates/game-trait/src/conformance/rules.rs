//! The laws of [`GameState`].

use alloc::vec::Vec;
use core::fmt::Debug;

use super::{Conformance, Law, Violation, ensure};
use crate::{GameState, Outcome, Player, SeededRandom, Turn};

impl Conformance {
    /// Checks the laws of [`GameState`] in games from `start`.
    ///
    /// # Errors
    /// The first law found broken.
    pub fn check_rules<G>(&self, start: &G) -> Result<(), Violation>
    where
        G: GameState + PartialEq + Debug,
    {
        let mut last_chance = None;
        self.for_each_state(start, |state, other_moves, random| {
            check_turn(state)?;
            check_chance(state, &mut last_chance, random)?;
            let successors = play_listed_moves(state)?;
            check_shortcuts(state, &successors, random)?;
            check_seats(state)?;
            other_moves.iter().try_for_each(|&mv| check_other_move(state, mv, &successors))
        })
    }
}

pub(super) fn players(state: &impl GameState) -> impl Iterator<Item = Player> {
    (0..=u8::MAX).take(state.player_count()).map(Player::new)
}

fn check_turn<G: GameState + Debug>(state: &G) -> Result<(), Violation> {
    let (turn, listed) = (state.turn(), state.legal_moves().len());
    let fits = turn.player().is_some() == (listed > 0);
    ensure!(fits, Law::MovesFitTurn, state, "{listed} moves are listed when {turn}");

    let mover_exists = turn.player().is_none_or(|mover| mover.index() < state.player_count());
    ensure!(mover_exists, Law::SeatsExist, state, "{turn}");
    let winner = turn.outcome().and_then(Outcome::winner);
    for team in players(state).map(|player| state.team_of(player)).chain(winner) {
        ensure!(team.index() < state.team_count(), Law::SeatsExist, state, "{team} is named");
    }
    Ok(())
}

fn check_chance<G: GameState + PartialEq + Debug>(
    state: &G,
    last_chance: &mut Option<G::Chance>,
    random: &mut SeededRandom,
) -> Result<(), Violation> {
    let (due, sampled) = (state.turn() == Turn::Chance, state.sample_chance(random));
    ensure!(due == sampled.is_some(), Law::ChanceFitsTurn, state, "{sampled:?} was drawn");
    if due {
        *last_chance = sampled;
    } else if let Some(chance) = last_chance {
        let mut after = state.clone();
        let refused = after.resolve(chance.clone()).is_err();
        ensure!(refused, Law::ChanceFitsTurn, state, "{chance:?} was accepted, but none is due");
        ensure!(after == *state, Law::RefusalChangesNothing, state, "{chance:?} left {after:?}");
    }
    Ok(())
}

fn play_listed_moves<G: GameState + PartialEq + Debug>(state: &G) -> Result<Vec<G>, Violation> {
    let mut identities = Vec::new();
    let play = |mv| {
        let identity = state.move_identity(mv);
        ensure!(!identities.contains(&identity), Law::MovesAreListedOnce, state, "{mv:?} repeats");
        identities.push(identity);

        let (mut played, mut unchecked) = (state.clone(), state.clone());
        let answer = state.check(mv).and_then(|()| played.play(mv));
        ensure!(answer.is_ok(), Law::ListedMovesAreLegal, state, "{mv:?} gave {answer:?}");
        unchecked.play_unchecked(mv);
        ensure!(played == unchecked, Law::ShortcutsAgree, state, "{mv:?} differs when unchecked");
        let mut peeked = state.clone();
        let agrees = peeked.peek(mv, |next| *next == played) && peeked == *state;
        ensure!(agrees, Law::ShortcutsAgree, state, "`peek` at {mv:?} left {peeked:?}");
        Ok(played)
    };
    state.legal_moves().into_iter().map(play).collect()
}

fn check_shortcuts<G: GameState + PartialEq + Debug>(
    state: &G,
    successors: &[G],
    random: &mut SeededRandom,
) -> Result<(), Violation> {
    let (listed, counted) = (successors.len(), state.count_moves());
    ensure!(counted == listed, Law::ShortcutsAgree, state, "{counted} counted, {listed} listed");

    let drawn = state.random_move(random);
    let is_listed = drawn.map_or(listed == 0, |mv| state.legal_moves().contains(&mv));
    ensure!(is_listed, Law::ShortcutsAgree, state, "`random_move` gave {drawn:?}");

    let mut visited = Vec::new();
    state.for_each_successor(|next| visited.push(next.clone()));
    let times = |states: &[G], wanted: &G| states.iter().filter(|&next| next == wanted).count();
    let same = visited.len() == listed
        && visited.iter().all(|next| times(&visited, next) == times(successors, next));
    ensure!(same, Law::ShortcutsAgree, state, "`for_each_successor` visited {visited:?}");
    Ok(())
}

fn check_seats<G: GameState + PartialEq + Debug>(state: &G) -> Result<(), Violation> {
    let Some(&mv) = state.legal_moves().first() else { return Ok(()) };
    for player in players(state) {
        let mut after = state.clone();
        let answer = after.play_as(player, mv);
        let right = answer.is_ok() == (state.turn() == Turn::Player(player));
        ensure!(right, Law::OnlyTheMoverPlays, state, "{mv:?} from {player} gave {answer:?}");
        let intact = answer.is_ok() || after == *state;
        ensure!(intact, Law::RefusalChangesNothing, state, "{mv:?} from {player} left {after:?}");
    }
    Ok(())
}

fn check_other_move<G: GameState + PartialEq + Debug>(
    state: &G,
    mv: G::Move,
    successors: &[G],
) -> Result<(), Violation> {
    let mut after = state.clone();
    let (checked, played) = (state.check(mv).is_ok(), after.play(mv).is_ok());
    ensure!(checked == played, Law::ShortcutsAgree, state, "`check` and `play` differ on {mv:?}");
    if played {
        // Another suit leaves another card in the hand, so the identity may be all that matches.
        let same_choice =
            |&listed: &G::Move| state.move_identity(listed) == state.move_identity(mv);
        let listed = successors.contains(&after) || state.legal_moves().iter().any(same_choice);
        ensure!(listed, Law::LegalMovesAreListed, state, "{mv:?} was accepted");
    } else {
        ensure!(after == *state, Law::RefusalChangesNothing, state, "{mv:?} left {after:?}");
    }
    Ok(())
}
