//! The methods of a game.

/// Gives `Game`, with its `position`, `history` and `stopped`, the methods that read those and that
/// declare an ending. `next_draw` chooses among the game's own `counted_draws`.
#[macro_export]
macro_rules! game_methods {
    () => {
        /// An automatic draw that is being counted down.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize))]
        pub struct NextDraw {
            /// The ending that the game would have.
            pub ending: Ending,
            /// How many plies away it is.
            pub plies: usize,
        }

        impl Game {
            /// The current position. It does not know of a draw or a resignation.
            #[inline]
            pub const fn position(&self) -> &Position {
                &self.position
            }

            /// The position that the game began from.
            pub fn start(&self) -> &Position {
                self.history.plies().next().map_or(&self.position, |ply| &ply.before)
            }

            /// The rules that it is played under.
            pub const fn rules(&self) -> Rules {
                self.position.rules()
            }

            /// How many moves have been played.
            #[inline]
            pub const fn ply(&self) -> usize {
                self.history.len()
            }

            /// The moves played, from the first.
            pub fn moves(
                &self,
            ) -> impl ExactSizeIterator<Item = Move> + DoubleEndedIterator + Clone {
                self.history.plies().map(|ply| ply.mv)
            }

            /// Each move played, with the position before it.
            pub(crate) fn plies(&self) -> impl Iterator<Item = (&Position, Move)> {
                self.history.plies().map(|ply| (&ply.before, ply.mv))
            }

            /// The last move played.
            pub fn last_move(&self) -> Option<Move> {
                self.moves().next_back()
            }

            /// How many plies have gone by since a piece was taken or a man went forward.
            #[inline]
            pub fn plies_without_progress(&self) -> usize {
                self.history.quiet_plies()
            }

            /// How often the current position has occurred, counting this time.
            pub fn occurrences(&self) -> usize {
                1 + self.history.earlier_occurrences(&self.position)
            }

            /// The draw that is nearest if no piece is taken and no man goes forward. Repetition is
            /// left out. `None` if the rules have no such draw, or the game has ended.
            pub fn next_draw(&self) -> Option<NextDraw> {
                let (ending, plies) = self.counted_draws().min_by_key(|&(_, plies)| plies)?;
                self.ending().is_none().then_some(NextDraw { ending, plies })
            }

            /// Who is to move, or how the game came out.
            #[inline]
            pub fn turn(&self) -> game_trait::Turn {
                self.stopped.map_or_else(
                    || self.position.turn(),
                    |ending| game_trait::Turn::Over(ending.outcome()),
                )
            }

            /// How the game came out, if it has ended.
            #[inline]
            pub fn outcome(&self) -> Option<game_trait::Outcome> {
                self.turn().outcome()
            }

            /// Why the game ended, if it has.
            pub fn ending(&self) -> Option<Ending> {
                self.stopped.or_else(|| self.position.ending())
            }

            /// Every legal move. Empty once the game has ended.
            #[inline]
            pub fn legal_moves(&self) -> MoveList {
                self.live_position().map_or_else(|_| MoveList::default(), Position::legal_moves)
            }

            /// Tells whether `mv` is legal.
            ///
            /// # Errors
            /// The first reason found why it is not.
            pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
                self.live_position()?.check(mv)
            }

            /// Tells whether a legal move starts on `square`.
            ///
            /// # Errors
            /// As [`Position::check_piece`].
            pub fn check_piece(&self, square: Square) -> Result<(), IllegalMove> {
                self.live_position()?.check_piece(square)
            }

            /// Ends the game as a loss for `side`, on either side's turn.
            ///
            /// # Errors
            /// The game has already ended.
            pub fn resign(&mut self, side: Color) -> Result<(), IllegalMove> {
                self.declare(Ending::Resignation(side))
            }

            /// Ends the game as a loss on time for `side`. The caller keeps the clock.
            ///
            /// # Errors
            /// The game has already ended.
            pub fn time_out(&mut self, side: Color) -> Result<(), IllegalMove> {
                self.declare(Ending::Timeout(side))
            }

            /// Ends the game as a draw that both players accept.
            ///
            /// # Errors
            /// The game has already ended.
            pub fn agree_draw(&mut self) -> Result<(), IllegalMove> {
                self.declare(Ending::Agreement)
            }

            /// Ends the game with no result.
            ///
            /// # Errors
            /// The game has already ended.
            pub fn abandon(&mut self) -> Result<(), IllegalMove> {
                self.declare(Ending::Abandonment)
            }

            /// Ends the game by a decision from outside it: against `loser`, or with none as a draw.
            ///
            /// # Errors
            /// The game has already ended.
            pub fn adjudicate(&mut self, loser: Option<Color>) -> Result<(), IllegalMove> {
                self.declare(Ending::Adjudication(loser))
            }

            fn declare(&mut self, ending: Ending) -> Result<(), IllegalMove> {
                if self.ending().is_some() {
                    return Err(IllegalMove::GameOver);
                }
                self.stopped = Some(ending);
                Ok(())
            }

            /// The last move, with the position in which it was played.
            pub(crate) fn last_ply(&self) -> Option<&Ply> {
                self.history.plies().next_back()
            }

            #[inline]
            pub(crate) fn live_position(&self) -> Result<&Position, IllegalMove> {
                self.stopped.map_or(Ok(&self.position), |_| Err(IllegalMove::GameOver))
            }
        }
    };
}
