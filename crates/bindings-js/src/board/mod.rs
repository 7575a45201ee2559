//! What checkers and draughts do alike. The module's root has what differs between the two.

mod record;

use bindings_js::{Answer, FaultCode, OrFault, parse_rules};
use game_trait::Player;

use crate::rules::{Color, Diagram, Position};
pub(crate) use record::{Record, reread};

pub(crate) fn start(rules: Option<&str>, fen: Option<&str>) -> Answer<Position> {
    let rules = parse_rules(rules)?.unwrap_or_default();
    let position = fen.map_or(Ok(Position::new(rules)), |fen| Position::from_fen(fen, rules));
    position.or_fault(FaultCode::InvalidPosition)
}

pub(crate) fn svg(diagram: Diagram, seat: Option<Player>) -> String {
    let side = seat.and_then(Color::of_player);
    side.map_or(diagram, |side| diagram.seen_by(side)).svg().to_string()
}
