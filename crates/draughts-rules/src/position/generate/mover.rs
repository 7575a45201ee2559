//! What whole bitboards tell at once: the steps, and which pieces can capture.

use crate::board::{Color, Direction, Piece, Word};
use crate::moves::Change;
use crate::position::Position;
use crate::rules::Definition;

/// Where the generator reads its game from, and how wide that game's bitboards are.
pub(super) trait Source: Copy {
    type Word: Word;

    fn game(self) -> &'static Definition;
}

/// A position as the side to move sees it.
///
/// Its methods are always inlined, as only then are the game and the side constants in them.
#[derive(Clone, Copy)]
pub(super) struct Mover<S: Source> {
    pub(super) source: S,
    pub(super) side: Color,
    pub(super) men: S::Word,
    pub(super) kings: S::Word,
    pub(super) them: S::Word,
    pub(super) their_kings: S::Word,
    pub(super) empty: S::Word,
    /// The king that has made all the steps that it may.
    resting: S::Word,
}

impl<W: Word, S: Source<Word = W>> Mover<S> {
    #[inline(always)]
    pub(super) fn new(source: S, position: &Position, side: Color) -> Self {
        let [us, them, kings] = [position.us, position.them, position.kings].map(W::narrow);
        let streak = position.streaks[side as usize];
        let rests = source.game().max_king_steps.is_some_and(|most| streak.steps >= most);
        Self {
            source,
            side,
            men: us & !kings,
            kings: us & kings,
            them,
            their_kings: them & kings,
            empty: W::narrow(source.game().board.bits()) & !(us | them),
            resting: if rests { W::ONE << u32::from(streak.place) } else { W::NONE },
        }
    }

    /// The pieces that a man may take.
    #[inline(always)]
    pub(super) fn prey_of_men(&self) -> W {
        if self.source.game().men_take_kings { self.them } else { self.them ^ self.their_kings }
    }

    /// The squares from which `piece` could jump a neighbour among `prey`.
    #[inline(always)]
    fn springboards(&self, piece: Piece, prey: W) -> W {
        let mut squares = W::NONE;
        self.source.game().capture_directions(piece).for_each(
            #[inline(always)]
            |direction| squares = squares | direction.behind(direction.behind(self.empty) & prey),
        );
        squares
    }

    /// The pieces that can start a capture.
    #[inline(always)]
    pub(super) fn capturers(&self) -> W {
        let game = self.source.game();
        let mut capturers = self.men & self.springboards(Piece::Man(self.side), self.prey_of_men());
        if !self.kings.any() {
            return capturers;
        }
        if !game.kings_fly {
            return capturers | self.kings & self.springboards(Piece::King(self.side), self.them);
        }
        for king in self.kings.each() {
            game.capture_lines.for_each(
                #[inline(always)]
                |direction| {
                    let (_, stop) = direction.slide(king, self.empty);
                    if (direction.ahead(stop & self.them) & self.empty).any() {
                        capturers = capturers | king;
                    }
                },
            );
        }
        capturers
    }

    /// Calls `visit` with the squares that `men` land on after one jump in each direction.
    #[inline(always)]
    fn for_each_first_jump(&self, men: W, mut visit: impl FnMut(Direction, W)) {
        let prey = self.prey_of_men();
        self.source.game().capture_directions(Piece::Man(self.side)).for_each(
            #[inline(always)]
            |way| visit(way, way.ahead(way.ahead(men) & prey) & self.empty),
        );
    }

    /// Whether this is the usual case, which needs no search: each capture is one jump by a man,
    /// and all are equally good.
    #[inline(always)]
    pub(super) fn has_single_jumps_only(&self, capturers: W) -> bool {
        let game = self.source.game();
        let weighs_kings = game.priorities.iter().any(|priority| priority.weighs_kings());
        if (capturers & self.kings).any() || (weighs_kings && self.their_kings.any()) {
            return false;
        }
        let mut landings = W::NONE;
        self.for_each_first_jump(capturers, |_, these| landings = landings | these);
        let crowning = if game.crowns_in_passing { game.board.far_row(self.side) } else { 0 };
        let springboards = self.springboards(Piece::Man(self.side), self.prey_of_men());
        !(landings & (springboards | W::narrow(crowning))).any()
    }

    #[inline(always)]
    pub(super) fn count_single_jumps(&self, capturers: W) -> usize {
        // Counts the squares landed on, once, and adds the rare jumps that share a landing.
        let (mut landings, mut repeats) = (W::NONE, 0);
        self.for_each_first_jump(capturers, |_, these| {
            repeats += (landings & these).each().count();
            landings = landings | these;
        });
        landings.count() + repeats
    }

    #[inline(always)]
    pub(super) fn for_each_single_jump(&self, capturers: W, mut visit: impl FnMut(Change<W>)) {
        self.for_each_first_jump(
            capturers,
            #[inline(always)]
            |direction, landings| {
                for to in landings.each() {
                    let captured = direction.behind(to);
                    visit(Change {
                        from: direction.behind(captured),
                        to,
                        captured,
                        as_king: false,
                    });
                }
            },
        );
    }

    /// Calls `visit` with the squares that men step to in each direction, then with those of the
    /// kings. Flying kings are left to [`for_each_flight`](Self::for_each_flight).
    #[inline(always)]
    fn for_each_short_step(&self, mut visit: impl FnMut(Direction, W, bool)) {
        let game = self.source.game();
        game.step_directions(Piece::Man(self.side)).for_each(
            #[inline(always)]
            |direction| visit(direction, direction.ahead(self.men) & self.empty, false),
        );
        if !game.kings_fly && self.kings.any() {
            let kings = self.kings & !self.resting;
            game.step_lines.for_each(
                #[inline(always)]
                |direction| visit(direction, direction.ahead(kings) & self.empty, true),
            );
        }
    }

    /// Calls `visit` with each flying king, and all the squares that it can step to.
    #[inline(always)]
    fn for_each_flight(&self, mut visit: impl FnMut(W, W)) {
        let game = self.source.game();
        let flying = if game.kings_fly { self.kings & !self.resting } else { W::NONE };
        for king in flying.each() {
            let mut reach = W::NONE;
            game.step_lines.for_each(
                #[inline(always)]
                |direction| reach = reach | direction.slide(king, self.empty).0,
            );
            visit(king, reach);
        }
    }

    #[inline(always)]
    pub(super) fn count_steps(&self) -> usize {
        let mut count = 0;
        self.for_each_short_step(|_, targets, _| count += targets.count());
        self.for_each_flight(|_, targets| count += targets.count());
        count
    }

    #[inline(always)]
    pub(super) fn for_each_step(&self, mut visit: impl FnMut(Change<W>)) {
        self.for_each_short_step(
            #[inline(always)]
            |direction, targets, as_king| {
                for to in targets.each() {
                    visit(Change { from: direction.behind(to), to, captured: W::NONE, as_king });
                }
            },
        );
        self.for_each_flight(
            #[inline(always)]
            |from, targets| {
                for to in targets.each() {
                    visit(Change { from, to, captured: W::NONE, as_king: true });
                }
            },
        );
    }
}
