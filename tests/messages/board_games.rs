//! Every refusal and ending of checkers and draughts.

use crate::{assert_all_translated, assert_translated, visible};

#[test]
fn checkers_is_translated() {
    use checkers_rules::{Color::*, Ending, IllegalMove::*, messages::Messages};
    use checkers_rules::{Position, Square, SquareSet};
    let [at, next] = [Square::ALL[13], Square::ALL[22]];
    let huffable: SquareSet = "9,14".parse().unwrap();
    let by_square = [
        NoPiece,
        NotYourPiece,
        ManMovesBackward,
        Occupied,
        NothingToJump,
        CrowningEndsMove,
        Blocked,
    ];
    assert_all_translated!(Messages, by_square.map(|refusal| refusal(at)));
    let others = [
        GameOver,
        HuffDue(huffable),
        NoHuffDue,
        NotHuffable { square: next, huffable },
        CaptureForced("2x9x18".parse().unwrap()),
        CaptureUnfinished { at, next },
    ];
    assert_all_translated!(Messages, others);
    let position: Position = "B:W6,7,14,15:B2".parse().unwrap();
    let texts = ["", "2", "2-33", "2-30", "2-30-1", "2-6-9", "2x9x2x9", "2x18", "2-6", "what?"];
    assert_all_translated!(Messages, texts.map(|text| position.parse_move(text).unwrap_err()));
    let losses = [Ending::NoPieces, Ending::Blocked, Ending::Resignation, Ending::Timeout];
    assert_all_translated!(Messages, losses.map(|ending| ending(Black)));
    assert_all_translated!(Messages, [Some(White), None].map(Ending::Adjudication));
    let rest = [Ending::Abandonment, Ending::Agreement, Ending::Repetition, Ending::NoProgress];
    assert_all_translated!(Messages, rest);
}

#[test]
fn draughts_is_translated() {
    use draughts_rules::{Color::*, Endgame::*, Ending};
    use draughts_rules::{Position, Rules, messages::Messages};
    let position = Position::from_fen("W:W28:B23,13", Rules::INTERNATIONAL).unwrap();
    assert_all_translated!(Messages, test_kit::draughts::refusals::every_refusal());
    let games = [Rules::INTERNATIONAL, Rules::RUSSIAN, Rules::TURKISH].map(Position::new);
    let long = ["1"; 99].join("-");
    let refused =
        |game: Position| ["99-1", "1", &long].map(|text| game.parse_move(text).unwrap_err());
    assert_all_translated!(Messages, games.map(refused).concat());
    let forks = Position::from_fen("B:W6,7,14,15:B2", Rules::ENGLISH).unwrap();
    assert_all_translated!(
        Messages,
        ["2x18", "2-6"].map(|text| forks.parse_move(text).unwrap_err())
    );

    let by_side = [
        Ending::NoPieces,
        Ending::Blocked,
        Ending::Resignation,
        Ending::Timeout,
        Ending::WonGiveaway,
        Ending::WonBreakthrough,
    ];
    assert_all_translated!(Messages, by_side.map(|ending| ending(Black)));
    assert_all_translated!(Messages, [Some(White), None].map(Ending::Adjudication));
    let rest = [Ending::Abandonment, Ending::Agreement, Ending::Repetition, Ending::NoProgress];
    assert_all_translated!(Messages, rest);
    let endgames = [
        KingAgainstOneOrTwo,
        KingAgainstThree,
        KingOnLongDiagonal,
        KingAgainstThreeKings,
        FourOrFivePieces,
        SixOrSevenPieces,
        KingAgainstTwoKings,
        KingAgainstKing,
        OnePieceEach,
        KingOutlastsThreeKings,
        ThreeKingsReachedLongDiagonal,
        KingOnLongDiagonalAgainstThreeKings,
        KingOffLongDiagonalAgainstThreeKings,
    ];
    assert_all_translated!(Messages, endgames.map(Ending::Endgame));
    assert_eq!(
        Messages::new("en").unwrap().text(&position.diagram()),
        position.diagram().to_string()
    );
}

#[test]
fn a_move_is_told_with_its_victims_and_its_crown() {
    use checkers_rules::{Position, messages::Messages};
    let told = |position: &Position| {
        let effects = position.effects(position.legal_moves()[0]).unwrap();
        ["ar", "en", "fr"].map(|language| Messages::new(language).unwrap().text(&effects))
    };
    let [ar, en, fr] = told(&"B:W18,27:B14".parse().unwrap());
    assert_eq!(visible(&ar), "نقلة الأسود: 14x23x32، مع أكل قطعتين، ويصبح الحجر ملكًا");
    assert_eq!(en, "Black plays 14x23x32, taking 2 pieces, and the man is crowned");
    assert_eq!(fr, "Noir joue 14x23x32 et capture 2 pièces, et le pion devient une dame");
    assert_translated(told(&Position::default()), None);

    let huffing = "casual+captures=huffing".parse().unwrap();
    let mut position = Position::from_fen("B:W15,30:B1,10", huffing).unwrap();
    position.play_text("1-5").unwrap();
    assert_eq!(told(&position)[2], "Blanc souffle la pièce en 10, pour une prise manquée");
    let diagram = position.diagram();
    assert_eq!(Messages::new("en").unwrap().text(&diagram), diagram.to_string());
    assert!(
        Messages::new("fr").unwrap().text(&diagram).ends_with("\nBlanc doit souffler une pièce")
    );
}

#[test]
fn a_seat_is_refused_by_its_name() {
    use checkers_rules::{Game, Player, messages::Messages};
    let refusal = Game::default().play_text_as(Player::new(1), "22-18").unwrap_err();
    let english = Messages::new("en").unwrap().with_name(Player::new(1), "Omar");
    assert_eq!(english.text(&refusal), "it is not Omar's turn: Black is to move");
}
