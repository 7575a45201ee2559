//! Building a move one tap at a time.

use alloc::vec::Vec;
use core::{error::Error, fmt};

use game_trait::Turn;

use super::effects::{MoveEffects, PlacedPiece, piece_on, placed};
use crate::game::{Game, View};
use crate::position::BoardPosition;

impl<P: BoardPosition> Game<P> {
    /// The squares that can follow `path` in a legal move. With no path, the pieces that can move.
    /// Empty once the game has ended.
    pub fn next_squares(&self, path: &[P::Square]) -> P::SquareSet {
        self.live_position().map(|position| position.next_squares(path)).unwrap_or_default()
    }

    /// The legal move that has this whole path. `None` once the game has ended.
    pub fn move_with_path(&self, path: &[P::Square]) -> Option<P::Move> {
        self.live_position().ok()?.move_with_path(path)
    }

    /// Tells whether a legal move starts on `square`.
    ///
    /// # Errors
    /// The rule in the way, to show for a refused click.
    pub fn check_piece(&self, square: P::Square) -> Result<(), P::Error> {
        self.live_position()?.check_piece(square)
    }
}

impl<P: BoardPosition> View<P> {
    /// As [`Game::next_squares`]. Empty unless it is the viewer's turn.
    pub fn next_squares(&self, path: &[P::Square]) -> P::SquareSet {
        if self.is_viewers_turn() {
            self.recent.next_squares(path)
        } else {
            P::SquareSet::default()
        }
    }

    /// As [`Game::move_with_path`]. `None` unless it is the viewer's turn.
    pub fn move_with_path(&self, path: &[P::Square]) -> Option<P::Move> {
        self.is_viewers_turn().then(|| self.recent.move_with_path(path))?
    }

    /// A selection with nothing tapped. Take a new one from each new view.
    pub fn selection(&self) -> Selection<P> {
        let waiting = self.why_waiting();
        let selection = Selection {
            position: *self.position(),
            waiting,
            taps: Vec::new(),
            choices: Vec::new(),
        };
        selection.with_choices()
    }

    /// What the viewer's move `text` would do, so that a client need not ask.
    ///
    /// # Errors
    /// It is not the viewer's turn, or the text is not a legal move.
    pub fn effects(&self, text: &str) -> Result<MoveEffects<P>, TapError<P::MoveTextError>> {
        self.why_waiting().map_or(Ok(()), Err)?;
        let mv = self.position().parse_move(text).map_err(TapError::Illegal)?;
        Ok(MoveEffects::of_legal(self.position(), mv))
    }

    fn why_waiting(&self) -> Option<TapError<P::MoveTextError>> {
        match self.turn() {
            Turn::Over(_) => Some(TapError::Illegal(P::GAME_OVER.into())),
            _ => (!self.is_viewers_turn()).then_some(TapError::OutOfTurn),
        }
    }
}

/// A move in the making: a piece, then each square that it lands on.
///
/// Every tap that it accepts leads on to a legal move, and every legal path can be tapped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection<P: BoardPosition> {
    position: P,
    /// Why the viewer cannot move at all.
    waiting: Option<TapError<P::MoveTextError>>,
    taps: Vec<P::Square>,
    choices: Vec<P::Square>,
}

/// What a selection asks for next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Stage<M> {
    /// Nothing: it is not the viewer's turn.
    Waiting,
    /// A piece to move, or to huff.
    Piece,
    /// Where the chosen piece lands next.
    Destination,
    /// Nothing: the taps make this move.
    Ready(M),
}

impl<M> Stage<M> {
    /// The move that the taps make, once they make one.
    pub fn ready(self) -> Option<M> {
        if let Self::Ready(mv) = self { Some(mv) } else { None }
    }
}

/// Why a tap leads to no legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "unstable-typescript",
    derive(tsify::Tsify),
    tsify(type_params = "E = MoveTextError")
)]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum TapError<E> {
    /// Another player is to move.
    OutOfTurn,
    /// The path that the taps make is illegal.
    Illegal(E),
}

impl<P: BoardPosition> Selection<P> {
    /// The taps so far, from the first.
    pub fn taps(&self) -> &[P::Square] {
        &self.taps
    }

    /// All that can be tapped now, sorted. Empty while waiting, and once the move is ready.
    pub fn choices(&self) -> &[P::Square] {
        &self.choices
    }

    /// What is asked for next.
    pub fn stage(&self) -> Stage<P::Move> {
        match self.taps[..] {
            _ if self.waiting.is_some() => Stage::Waiting,
            [] => Stage::Piece,
            _ => self.position.move_with_path(&self.taps).map_or(Stage::Destination, Stage::Ready),
        }
    }

    /// Takes a tap on `square`, and returns what is asked for next.
    ///
    /// # Errors
    /// It is not one of the [`choices`](Self::choices). Nothing has changed.
    pub fn tap(&mut self, square: P::Square) -> Result<Stage<P::Move>, TapError<P::MoveTextError>> {
        *self = self.with(square)?;
        Ok(self.stage())
    }

    /// Takes back the last tap, and returns it. `None`, and no change, if there is none.
    pub fn back(&mut self) -> Option<P::Square> {
        self.taps.pop().inspect(|_| *self = self.clone().with_choices())
    }

    /// What the move does, once it is ready.
    pub fn effects(&self) -> Option<MoveEffects<P>> {
        self.stage().ready().map(|mv| MoveEffects::of_legal(&self.position, mv))
    }

    /// The pieces as the taps leave them, to draw a capture halfway. The chosen one comes last, where
    /// it has got to, and as a king if it goes on as one. Those that it has jumped are left out.
    pub fn pieces(&self) -> Vec<PlacedPiece<P::Square>> {
        let Self { position, taps, .. } = self;
        let is_jumped = |at| taps.windows(2).any(|hop| lies_between::<P>(at, hop[0], hop[1]));
        let stays = |&at: &P::Square| taps.first() != Some(&at) && !is_jumped(at);
        let others = position.squares().into_iter().filter(stays);
        let chosen = taps.first().zip(taps.last()).and_then(|(&from, &to)| {
            let (piece, is_crowned) = (piece_on(position, from)?, position.crowns_on_the_way(taps));
            Some(PlacedPiece { at: placed::<P>(to), king: piece.king || is_crowned, ..piece })
        });
        others.filter_map(|at| piece_on(position, at)).chain(chosen).collect()
    }

    /// What [`effects`](Self::effects) would give after a tap on `square`, without taking it.
    ///
    /// # Errors
    /// As [`tap`](Self::tap).
    pub fn preview(
        &self,
        square: P::Square,
    ) -> Result<Option<MoveEffects<P>>, TapError<P::MoveTextError>> {
        self.with(square).map(|next| next.effects())
    }

    fn with(&self, square: P::Square) -> Result<Self, TapError<P::MoveTextError>> {
        self.waiting.map_or(Ok(()), Err)?;
        let mut next = self.clone();
        next.taps.push(square);
        self.position.check_path(&next.taps).map_err(TapError::Illegal)?;
        Ok(next.with_choices())
    }

    fn with_choices(self) -> Self {
        let open = self.waiting.is_none().then(|| self.position.next_squares(&self.taps));
        Self { choices: open.into_iter().flatten().collect(), ..self }
    }
}

/// It does if the ways from it to the two ends are parallel, and opposed.
fn lies_between<P: BoardPosition>(at: P::Square, from: P::Square, to: P::Square) -> bool {
    let [at, from, to] = [at, from, to].map(P::row_and_column);
    let way =
        |end: (u8, u8)| (i16::from(end.0) - i16::from(at.0), i16::from(end.1) - i16::from(at.1));
    let (back, on) = (way(from), way(to));
    back.0 * on.1 == back.1 * on.0 && back.0 * on.0 + back.1 * on.1 < 0
}

impl<E: fmt::Display> fmt::Display for TapError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfTurn => f.pad("it is another player's turn"),
            Self::Illegal(reason) => reason.fmt(f),
        }
    }
}

impl<E: Error> Error for TapError<E> {}
