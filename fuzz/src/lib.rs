//! What the fuzz targets ask of anything that a reader accepts: that it is valid, reads back as it
//! is written, and can be played on.

pub mod checkers;
pub mod draughts;
pub mod jackaroo;
pub mod stored;

use std::fmt::{Debug, Display};
use std::str::FromStr;

use game_trait::{GameState, SeededRandom};

/// What `text` means. It reads back from its written form, and a refusal is one line.
pub fn read<T>(text: &str) -> Option<T>
where
    T: FromStr<Err: Display + Debug> + Display + Debug + PartialEq,
{
    accepted(text.parse::<T>()).inspect(assert_reads_back)
}

pub fn assert_reads_back<T: FromStr<Err: Debug> + Display + Debug + PartialEq>(value: &T) {
    let written = value.to_string();
    let read: T = written.parse().unwrap_or_else(|why| panic!("{written}\nis refused: {why:?}"));
    assert_eq!((&read, &read.to_string()), (value, &written));
}

/// The value, if there is one. An error's message cannot forge a line of a log.
pub fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    let is_one_line = |message: String| !message.is_empty() && !message.contains(char::is_control);
    result.inspect_err(|why| assert!(is_one_line(why.to_string()), "{:?}", why.to_string())).ok()
}

/// The choice that `byte` stands for. `None` if there is none to make.
pub fn pick<T>(choices: impl IntoIterator<Item = T>, byte: u8) -> Option<T> {
    let mut choices = Vec::from_iter(choices);
    usize::from(byte).checked_rem(choices.len()).map(|index| choices.swap_remove(index))
}

/// Plays on at random for a while, and gives each state on the way to `check`.
pub fn play_on<G: GameState>(mut state: G, steps: usize, check: impl Fn(&G)) -> G {
    let mut random = SeededRandom::new(0);
    check(&state);
    for _ in 0..steps {
        match (state.random_move(&mut random), state.sample_chance(&mut random)) {
            (Some(mv), None) => state.play(mv).unwrap(),
            (None, Some(chance)) => state.resolve(chance).unwrap(),
            (None, None) if state.turn().outcome().is_some() => break,
            stuck => panic!("{stuck:?} does not fit {:?}", state.turn()),
        }
        check(&state);
    }
    state
}
