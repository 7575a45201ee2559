//! A game as a room sees it.

use alloc::vec::Vec;

use game_trait::{LiveGame, Player, Stop, Viewer};

use crate::fen::ParsePositionError;
use crate::game::Game;
use crate::pdn::{Dialect, Record};

use crate::select::{MoveEffects, Snapshot};

impl<P: Dialect> LiveGame for Game<P> {
    type Rules = P::Rules;
    type RulesError = P::RulesError;
    type PositionError = ParsePositionError<P>;
    type TextError = P::MoveTextError;
    type Ending = P::Ending;
    type MoveEffects = MoveEffects<P>;
    type Snapshot = Snapshot<P>;
    type Record = Record<P>;

    fn with_rules(rules: P::Rules, fen: Option<&str>) -> Result<Self, ParsePositionError<P>> {
        fen.map_or_else(|| Ok(P::new(rules)), |fen| P::from_fen(fen, rules))
            .map(Self::from_position)
    }

    fn rules(&self) -> P::Rules {
        self.rules()
    }

    fn ply(&self) -> usize {
        self.ply()
    }

    fn moves(&self) -> impl Iterator<Item = P::Move> {
        self.moves()
    }

    fn mover(&self, ply: usize) -> Option<Player> {
        self.plies().nth(ply).map(|(before, _)| before.side_to_move().player())
    }

    fn history(&self, viewer: Viewer, from_ply: usize) -> Vec<MoveEffects<P>> {
        self.history(viewer, from_ply)
    }

    fn snapshot(&self, viewer: Viewer) -> Snapshot<P> {
        self.snapshot(viewer)
    }

    fn record(&self) -> Record<P> {
        Record::from_game(self)
    }

    fn ending(&self) -> Option<P::Ending> {
        self.ending()
    }

    fn parse_move(&self, text: &str) -> Result<P::Move, P::MoveTextError> {
        self.parse_move(text)
    }

    fn undo(&mut self) -> Option<P::Move> {
        self.undo()
    }

    fn stop_unchecked(&mut self, why: Stop) {
        _ = self.declare(why);
    }

    fn reopen(&mut self) -> Option<P::Ending> {
        self.reopen()
    }
}
