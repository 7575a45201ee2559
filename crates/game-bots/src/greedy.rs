//! The bot that looks one move ahead.

use core::{fmt, marker::PhantomData};

use game_trait::{Observe, Random, SeededRandom, Team};

use crate::bot::{Bot, guess, own_random};
use crate::value::{self, Value};

/// Plays a move that wins, or else the one after which the evaluation is highest.
///
/// Equal moves are equally likely. It never allocates, and so needs no feature.
///
/// ```
/// use checkers_rules::{Color, Observe, Position};
/// use game_bots::{Bot, Greedy};
///
/// let position: Position = "B:W6,8,14,32:B4,K18".parse()?;
/// let mv = Greedy::new(Position::evaluate).choose(&position.view(Color::Black.player().into()));
/// assert_eq!(mv, Some(position.parse_move("18x9x2")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Greedy<G, E = fn(&G, Team) -> i32> {
    evaluate: E,
    random: SeededRandom,
    game: PhantomData<fn(&G)>,
}

impl<G: Observe, E: Fn(&G, Team) -> i32> Greedy<G, E> {
    /// The bot with this [evaluation](crate#evaluations) and seed 0.
    pub fn new(evaluate: E) -> Self {
        Self { evaluate, random: own_random(0), game: PhantomData }
    }

    /// Chooses otherwise between equal moves.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { random: own_random(seed), ..self }
    }
}

impl<G: Observe, E: Fn(&G, Team) -> i32> Bot<G> for Greedy<G, E> {
    fn choose(&mut self, view: &G::View) -> Option<G::Move> {
        let (mut state, team) = guess::<G>(view, &mut self.random)?;
        let moves = state.legal_moves();
        best_move(&mut state, &moves, team, &self.evaluate, &mut self.random)
    }
}

impl<G, E> fmt::Debug for Greedy<G, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Greedy").finish_non_exhaustive()
    }
}

/// One of the `moves` that leave `team` best placed.
#[inline]
pub(crate) fn best_move<G: Observe>(
    state: &mut G,
    moves: &[G::Move],
    team: Team,
    evaluate: impl Fn(&G, Team) -> i32,
    random: &mut impl Random,
) -> Option<G::Move> {
    if let &[only] = moves {
        return Some(only);
    }
    let (mut best, mut highest, mut equals) = (None, Value::MIN, 0);
    for &mv in moves {
        let value = value::after(state, mv, team, &evaluate);
        if value > highest {
            (best, highest, equals) = (Some(mv), value, 1);
        } else if value == highest {
            equals += 1;
            if random.below(equals) == 0 {
                best = Some(mv);
            }
        }
    }
    best
}
