//! Ways to play any game.

use game_bots::Bot;
use game_trait::{GameState, Observe, Outcome, SeededRandom, Turn};

/// The view of whoever is to move.
pub(crate) fn movers_view<G: Observe>(state: &G) -> G::View {
    state.view(state.turn().player().expect("a player is to move").into())
}

/// Plays to the end with a bot for each team, checking every move.
pub(crate) fn play_out<G: Observe>(
    mut state: G,
    bots: &mut [&mut dyn Bot<G>],
    seed: u64,
) -> Outcome {
    let mut random = SeededRandom::new(seed);
    loop {
        match state.turn() {
            Turn::Player(player) => {
                let mv = bots[state.team_of(player).index()].choose(&movers_view(&state));
                state.play(mv.unwrap()).unwrap();
            }
            Turn::Chance => state.resolve(state.sample_chance(&mut random).unwrap()).unwrap(),
            Turn::Over(outcome) => return outcome,
        }
    }
}

/// The share of the points that `bot` takes from `rival`, with each seed's deals played from both sides.
pub(crate) fn score<G: Observe>(
    start: &G,
    bot: &mut dyn Bot<G>,
    rival: &mut dyn Bot<G>,
    games: u64,
) -> f64 {
    let points = (0..games).map(|game| {
        let (mut bots, side): ([&mut dyn Bot<G>; 2], _) = ([bot, rival], (game % 2) as usize);
        bots.rotate_left(side);
        let winner = play_out(start.clone(), &mut bots, game / 2).winner();
        winner.map_or(0.5, |winner| f64::from(u8::from(winner.index() == side)))
    });
    points.sum::<f64>() / games as f64
}

/// The states of one random game in which a player is to move.
pub(crate) fn random_states<G: GameState>(mut state: G, seed: u64) -> Vec<G> {
    let (mut states, mut random) = (Vec::new(), SeededRandom::new(seed));
    loop {
        if let Some(mv) = state.random_move(&mut random) {
            states.push(state.clone());
            state.play_unchecked(mv);
        } else if let Some(chance) = state.sample_chance(&mut random) {
            state.resolve(chance).unwrap();
        } else {
            return states;
        }
    }
}
