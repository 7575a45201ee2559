//! One of each reason for which a draughts move is refused.

use draughts_rules::{IllegalMove, IllegalMove::*, Position, Priority::*};

/// Every variant and every priority, in the international game.
pub fn every_refusal() -> Vec<IllegalMove> {
    let position: Position = "W:W28:B23,13".parse().unwrap();
    let capture = position.legal_moves()[0];
    let (from, to) = (capture.from(), capture.to());
    let by_square = [
        WrongBoard,
        NoPiece,
        NotYourPiece,
        ManMovesBackward,
        Occupied,
        InTheWay,
        JumpsTwice,
        TurnsBack,
        ManTakesKing,
        CrowningEndsMove,
        KingMustRest,
        Blocked,
    ];
    let mut refusals = vec![
        GameOver,
        WrongPosition,
        OutOfReach { from, to },
        NothingToJump { from, to },
        CaptureForced(capture),
        CaptureUnfinished { at: from, next: to },
        WrongLanding { at: from, better: to },
    ];
    refusals.extend(by_square.map(|refusal| refusal(from)));
    let priorities = [MostPieces, ByKing, MostKings, KingsEarliest, HighestValue];
    refusals.extend(priorities.map(|priority| BetterCapture { priority, capture }));
    refusals
}
