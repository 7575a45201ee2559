//! Positions built from sets, and flipped.

use checkers_rules::{
    Color, Game, GameState, Move, Position, Rules, SeededRandom, SetupError, Square, SquareSet,
};

use crate::common::{CAPTURE_RULES, square, under};

#[test]
fn sets_pass_the_same_gate_as_a_setup() {
    let build = |sets: [&str; 3]| {
        let [black, white, kings] = sets.map(|set| set.parse().unwrap());
        Position::from_sets(black, white, kings, Color::White, Rules::TOURNAMENT)
    };
    assert_eq!(build(["1,30", "5,9", "9,30"]), Ok("W:W5,K9:B1,K30".parse().unwrap()));
    let (color, thirteen) = (Color::Black, "1,2,3,4,5,6,7,8,9,10,11,12,20");
    for (sets, error) in [
        (["5,6", "6,7", ""], SetupError::BothColors(square(6))),
        (["5", "7", "5,6"], SetupError::KingWithoutPiece(square(6))),
        (["30", "7", ""], SetupError::UncrownedMan { color, square: square(30) }),
        (["5", "2", ""], SetupError::UncrownedMan { color: !color, square: square(2) }),
        (
            [thirteen, "", ""],
            SetupError::TooManyPieces { color, square: square(20), max_pieces: 12 },
        ),
        (["", "", ""], SetupError::NoPieces),
    ] {
        assert_eq!(build(sets), Err(error));
    }
}

#[test]
fn a_flipped_position_is_the_same_game_for_the_other_side() {
    let opposite = |at: Square| square(33 - at.number());
    let turned = |set: SquareSet| set.iter().map(opposite).collect::<SquareSet>();
    let path = |mv: &Move| mv.path().collect::<Vec<_>>();
    let mut random = SeededRandom::new(1);
    for captures in CAPTURE_RULES.repeat(5) {
        let mut game = Game::new(under(captures));
        while let Some(mv) = game.random_move(&mut random) {
            game.play(mv).unwrap();
            let (position, flipped) = (game.position(), game.position().flipped());
            assert_eq!(
                (flipped.side_to_move(), flipped.rules()),
                (!position.side_to_move(), position.rules())
            );
            for color in Color::ALL {
                assert_eq!(flipped.pieces(!color), turned(position.pieces(color)));
            }
            assert_eq!(
                (flipped.kings(), flipped.huffable()),
                (turned(position.kings()), turned(position.huffable()))
            );
            let mut expected: Vec<Vec<_>> =
                position.legal_moves().iter().map(|mv| mv.path().map(opposite).collect()).collect();
            let mut found: Vec<_> = flipped.legal_moves().iter().map(path).collect();
            expected.sort();
            found.sort();
            assert_eq!((found, &flipped.flipped()), (expected, position));
        }
    }
}
