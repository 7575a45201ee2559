//! A game as a room sees it, where moves arrive as text.

use alloc::vec::Vec;

use game_trait::{GameState, LiveGame, PlayAsError, Player, Stop, Viewer, check_seat};

use crate::game::Game;
use crate::moves::{Ending, Move};
use crate::record::Record;
use crate::rules::{Rules, RulesError};
use crate::select::{MoveEffects, Snapshot};
use crate::text::{MoveTextError, ParsePositionError};

impl LiveGame for Game {
    type Rules = Rules;
    type RulesError = RulesError;
    type PositionError = ParsePositionError;
    type TextError = MoveTextError;
    type Ending = Ending;
    type MoveEffects = MoveEffects;
    type Snapshot = Snapshot;
    type Record = Record;

    fn with_rules(rules: Rules, position: Option<&str>) -> Result<Self, ParsePositionError> {
        position.map_or_else(|| Ok(Self::new(rules)), |text| text.parse().map(Self::from_position))
    }

    fn rules(&self) -> Rules {
        self.rules()
    }

    fn ply(&self) -> usize {
        self.ply()
    }

    fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves()
    }

    fn mover(&self, ply: usize) -> Option<Player> {
        self.position_before_move(ply)?.turn().player()
    }

    fn history(&self, viewer: Viewer, from_ply: usize) -> Vec<MoveEffects> {
        self.history(viewer, from_ply)
    }

    fn snapshot(&self, viewer: Viewer) -> Snapshot {
        self.snapshot(viewer)
    }

    fn record(&self) -> Record {
        Record::from_game(self)
    }

    fn ending(&self) -> Option<Ending> {
        self.ending()
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveTextError> {
        self.parse_move(text)
    }

    fn play_text_as(
        &mut self,
        player: Player,
        text: &str,
    ) -> Result<Move, PlayAsError<MoveTextError>> {
        check_seat(player, self.turn())?;
        let mv =
            text.parse().map_err(|error| PlayAsError::Illegal(MoveTextError::Syntax(error)))?;
        let explained = |reason| self.position().reason_for_mover(mv, reason).into();
        self.check(mv).map_err(explained).map_err(PlayAsError::Illegal)?;
        self.play_unchecked(mv);
        Ok(mv)
    }

    fn undo(&mut self) -> Option<Move> {
        self.undo()
    }

    fn can_end_by(&self, why: Stop) -> bool {
        ending_of(why).is_some()
    }

    fn stop_unchecked(&mut self, why: Stop) {
        self.stopped = ending_of(why);
    }

    fn reopen(&mut self) -> Option<Ending> {
        self.reopen()
    }
}

fn ending_of(why: Stop) -> Option<Ending> {
    match why {
        Stop::Resignation(player) => Some(Ending::Resignation(player)),
        Stop::Timeout(player) => Some(Ending::Timeout(player)),
        Stop::Abandonment => Some(Ending::Abandonment),
        Stop::Agreement | Stop::Adjudication(_) => None,
    }
}
