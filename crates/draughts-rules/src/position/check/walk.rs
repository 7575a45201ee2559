//! Moving one piece along a path, a hop at a time.

use crate::board::{Bits, Direction, Piece, Square};
use crate::moves::{Change, IllegalMove};
use crate::position::Position;
use crate::position::generate::Partial;
use crate::rules::Haul;

/// A piece on its way. Each hop so far is one that it can make, though the whole may not be legal.
#[derive(Clone, Copy)]
pub(crate) struct Walk<'a> {
    position: &'a Position,
    from: Square,
    at: Square,
    piece: Piece,
    captured: Bits,
    haul: Haul,
    /// The direction and the victim of the last hop, if that was a jump.
    last_jump: Option<(Direction, Square)>,
}

impl<'a> Walk<'a> {
    /// Picks up the piece on `from`.
    pub(crate) fn start(position: &'a Position, from: Square) -> Result<Self, IllegalMove> {
        let piece = match position.piece_at(from) {
            _ if !position.has_moves() => Err(IllegalMove::GameOver),
            _ if from.board() != position.board() => Err(IllegalMove::WrongBoard(from)),
            None => Err(IllegalMove::NoPiece(from)),
            Some(piece) if piece.color() != position.side => Err(IllegalMove::NotYourPiece(from)),
            Some(piece) => Ok(piece),
        }?;
        let haul = Haul::new(piece.is_king());
        Ok(Self { position, from, at: from, piece, captured: 0, haul, last_jump: None })
    }

    /// Makes one step, or else a jump to each of `landings`.
    pub(crate) fn along(
        position: &'a Position,
        from: Square,
        mut landings: impl ExactSizeIterator<Item = Square>,
    ) -> Result<Self, IllegalMove> {
        let may_step = landings.len() == 1;
        landings.try_fold(Self::start(position, from)?, |walk, to| walk.hop(to, may_step))
    }

    pub(crate) const fn from(&self) -> Square {
        self.from
    }

    pub(crate) const fn haul(&self) -> Haul {
        self.haul
    }

    pub(crate) const fn is_capture(&self) -> bool {
        self.captured != 0
    }

    /// The victim of the last hop, if that was a jump.
    pub(crate) fn last_victim(&self) -> Option<Square> {
        self.last_jump.map(|(_, victim)| victim)
    }

    pub(crate) const fn change(&self) -> Change<Bits> {
        let (from, to) = (self.from.bit(), self.at.bit());
        Change { from, to, captured: self.captured, as_king: self.piece.is_king() }
    }

    pub(crate) fn partial(&self) -> Partial {
        let last_hop = self.last_jump.map(|(direction, _)| direction);
        Partial { change: self.change(), haul: self.haul, last_hop }
    }

    /// Each jump that the piece can make next, with the square that it lands on.
    pub(crate) fn jumps(self) -> impl Iterator<Item = (Square, Self)> {
        let lines = self.position.definition().capture_lines;
        let ways = Direction::ALL.into_iter().filter(move |&way| lines.contains(way));
        let reach = if self.flies() { usize::MAX } else { 2 };
        let is_free = move |square: &Square| !self.is_occupied(*square);
        let behind_a_piece =
            move |way| self.at.ray(way).take(reach).skip_while(is_free).skip(1).take_while(is_free);
        let squares = ways.flat_map(behind_a_piece);
        squares.filter_map(move |to| Some((to, self.hop(to, false).ok()?)))
    }

    /// Tells whether the capture may end here.
    pub(crate) fn check_finished(&self) -> Result<(), IllegalMove> {
        if let Some((next, _)) = self.jumps().next() {
            return Err(IllegalMove::CaptureUnfinished { at: self.at, next });
        }
        let Some((direction, victim)) = self.last_jump.filter(|_| self.flies()) else {
            return Ok(());
        };
        let mut run = victim.ray(direction).take_while(|&square| !self.is_occupied(square));
        match run.find(|&at| Self { at, ..*self }.jumps().next().is_some()) {
            Some(better) => Err(IllegalMove::WrongLanding { at: self.at, better }),
            None => Ok(()),
        }
    }

    /// Goes on to `to` by a jump, or by a step if it `may_step`.
    pub(crate) fn hop(self, to: Square, may_step: bool) -> Result<Self, IllegalMove> {
        let (game, from) = (self.position.definition(), self.at);
        let out_of_reach = IllegalMove::OutOfReach { from, to };
        if to.board() != from.board() {
            return Err(IllegalMove::WrongBoard(to));
        }
        let direction = from.direction_to(to).filter(|&way| game.capture_lines.contains(way));
        let direction = direction.ok_or(out_of_reach)?;
        let passed = from.ray(direction).take_while(|&square| square != to);
        let distance = 1 + passed.clone().count();
        if distance > 2 && !self.flies() {
            return Err(out_of_reach);
        }
        let is_step = may_step && !passed.clone().any(|square| self.is_occupied(square));
        if is_step && !game.step_lines.contains(direction) {
            return Err(out_of_reach);
        }
        self.check_direction(direction, is_step)?;
        if self.is_occupied(to) {
            return Err(IllegalMove::Occupied(to));
        }
        if is_step && (distance == 1 || self.flies()) {
            return Ok(Self { at: to, ..self });
        }
        let victim = self.victim_among(passed)?.ok_or(IllegalMove::NothingToJump { from, to })?;
        let mut next = Self {
            at: to,
            captured: self.captured | victim.bit(),
            haul: self.haul.and(self.position.kings().contains(victim)),
            last_jump: Some((direction, victim)),
            ..self
        };
        if game.crowns_in_passing && next.is_on_far_row() {
            next.piece = Piece::King(self.position.side);
        }
        Ok(next)
    }

    fn check_direction(&self, direction: Direction, is_step: bool) -> Result<(), IllegalMove> {
        let game = self.position.definition();
        let allowed = if is_step {
            game.step_directions(self.piece)
        } else {
            game.capture_directions(self.piece)
        };
        match self.last_jump {
            _ if !allowed.contains(direction) && self.is_on_far_row() => {
                Err(IllegalMove::CrowningEndsMove(self.at))
            }
            _ if !allowed.contains(direction) => Err(IllegalMove::ManMovesBackward(self.from)),
            Some((last, _)) if last == direction.reverse() => Err(IllegalMove::TurnsBack(self.at)),
            _ => Ok(()),
        }
    }

    /// The one piece on the squares that a jump passes.
    fn victim_among(
        &self,
        passed: impl Iterator<Item = Square>,
    ) -> Result<Option<Square>, IllegalMove> {
        let position = self.position;
        let spares_kings = !self.piece.is_king() && !position.definition().men_take_kings;
        let mut victim = None;
        for square in passed.filter(|&square| self.is_occupied(square)) {
            if self.captured & square.bit() != 0 {
                return Err(IllegalMove::JumpsTwice(square));
            }
            if victim.is_some() || position.us & square.bit() != 0 {
                return Err(IllegalMove::InTheWay(square));
            }
            if spares_kings && position.kings().contains(square) {
                return Err(IllegalMove::ManTakesKing(square));
            }
            victim = Some(square);
        }
        Ok(victim)
    }

    fn is_occupied(&self, square: Square) -> bool {
        let position = self.position;
        let gone = if position.definition().victims_leave_at_once { self.captured } else { 0 };
        (position.us | position.them) & !(self.from.bit() | gone) & square.bit() != 0
    }

    fn flies(&self) -> bool {
        self.piece.is_king() && self.position.definition().kings_fly
    }

    fn is_on_far_row(&self) -> bool {
        self.position.board().far_row(self.position.side) & self.at.bit() != 0
    }
}
