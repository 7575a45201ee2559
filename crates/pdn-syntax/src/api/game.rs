//! From a game to its record, and back.

/// Gives `Record` the methods that need the crate's `Game`, `Color` and `Rules`.
///
/// The crate writes two private ones: `rewrite`, which makes the record that of a game, and
/// `replay`, which plays its moves under some rules and switches off any draw that gets in the way.
#[macro_export]
macro_rules! game_api {
    () => {
        impl Record {
            /// The record of `game`, finished or not: its rules, start, moves and ending.
            pub fn from_game(game: &Game) -> Self {
                let mut record = Self($crate::Record::blank(*game.start()));
                record.rewrite(game);
                record
            }

            /// Makes this the record of `game`. It keeps its tags, and its notes as far as the moves agree.
            ///
            /// The tags that follow from the game are written anew, unless it is the very game that
            /// [`to_game`](Self::to_game) gives: a file may say more, such as `[Termination "emergency"]`.
            pub fn set_game(&mut self, game: &Game) {
                if self.to_game() != *game {
                    self.rewrite(game);
                }
            }

            /// The game, to look through or to go on playing.
            ///
            /// If play went on past an automatic draw, the game's rules have that draw switched off. A
            /// result that is only reported ends the game as its `Termination` tag says, or with no such
            /// tag by resignation or agreement. To play on regardless, as in a problem, start a game from
            /// [`position`](Self::position).
            pub fn to_game(&self) -> Game {
                use $crate::{Side, Verdict};
                let mut game = self.replay(self.rules());
                let color = |side| if side == Side::Black { Color::Black } else { Color::White };
                // A refusal means that the moves have ended the game, and they come first.
                let _ = match self.0.verdict() {
                    Some(Verdict::Resignation(loser)) => game.resign(color(loser)),
                    Some(Verdict::Timeout(loser)) => game.time_out(color(loser)),
                    Some(Verdict::Draw) => game.agree_draw(),
                    Some(Verdict::Adjudication(loser)) => game.adjudicate(loser.map(color)),
                    Some(Verdict::Abandonment) => game.abandon(),
                    None => Ok(()),
                };
                game
            }

            /// The rules: those that the tags name, or else the default.
            pub const fn rules(&self) -> Rules {
                self.start().rules()
            }
        }
    };
}
