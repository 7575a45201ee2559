//! Squares, sets, rules, FEN and setups.

use draughts_rules::{
    Board, Color, ParsePositionError, Piece, Position, Rules, Setup, SetupError, SquareSet, Variant,
};

use crate::common::{position, squares};

#[test]
fn every_square_reads_back_and_is_listed_by_number() {
    for board in Variant::ALL.iter().map(|variant| variant.board()) {
        for (number, square) in (1..).zip(board.squares()) {
            assert_eq!((square.number(), board.square(number)), (number, Some(square)));
            assert_eq!(square.index() + 1, usize::from(number));
            assert_eq!(board.square_at(square.row(), square.column()), Some(square));
            assert_eq!(board.parse_square(&square.to_string()), Ok(square));
        }
        let mut backward: Vec<_> = board.squares().iter().rev().collect();
        backward.reverse();
        assert!(backward.is_sorted() && backward.len() == board.squares().len());
        assert_eq!((board.square(0), board.square(backward.len() as u8 + 1)), (None, None));
        assert_eq!(board.squares().iter().size_hint(), (backward.len(), Some(backward.len())));
        for within in 0..board.size() {
            let past = board.size();
            assert_eq!(
                (board.square_at(within, past), board.square_at(past, within)),
                (None, None)
            );
        }
    }
    for (board, name) in
        [(Board::Russian, "a2"), (Board::International, "a1"), (Board::Turkish, "1")]
    {
        assert!(board.parse_square(name).is_err(), "{name}");
    }
}

#[test]
fn sets_have_their_operators_and_keep_to_one_board() {
    let start = position("russian", "start");
    let set = |names| squares(&start, names).into_iter().collect::<SquareSet>();
    let (left, right) = (set("a1 c1"), set("c1 e1"));
    assert_eq!([left & right, left | right], [set("c1"), set("a1 c1 e1")]);
    assert_eq!([left ^ right, left - right], [set("a1 e1"), set("a1")]);
    let mut rest = left;
    squares(&start, "c1 e1").into_iter().for_each(|square| rest.remove(square));
    assert_eq!(rest, set("a1"));
    assert_eq!(left - left, SquareSet::EMPTY);
    assert!((set("a1") - left).is_empty() && !(right - left).is_empty());
    assert_eq!((left | Board::Turkish.squares(), left & Board::Turkish.squares()), (left, set("")));
}

#[test]
fn rules_read_back_and_refuse_what_they_do_not_know() {
    let all = "frisian+giveaway+breakthrough+repetition=off+no-progress=off+endgames=off";
    assert_eq!(all.parse::<Rules>().unwrap().to_string(), all);
    assert_eq!(" Russian + Giveaway=ON ".parse(), Ok(Rules::RUSSIAN.with_giveaway(true)));
    assert_eq!("٣٠".parse(), Ok(Rules::TURKISH));
    for (&variant, game_type) in Variant::ALL.iter().zip((20..=30).chain([40])) {
        assert_eq!(variant.to_string().parse(), Ok(variant));
        assert_eq!(game_type.to_string().parse(), Ok(variant));
    }
    for (text, message) in [
        ("thai", "there is no draughts game `thai`: the games are international, english, "),
        ("pool+huffing", "there is no option `huffing`"),
        ("pool+giveaway=maybe", "there is no option `giveaway=maybe`"),
        ("pool+giveaway+giveaway=off", "`giveaway=off` repeats an option"),
    ] {
        let error = text.parse::<Rules>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_fen_is_read_as_people_write_it() {
    for (rules, typed, written) in [
        ("international", "[FEN \"b : b1-3 : wk50 , 031.\"]", "B:W31,K50:B1,2,3"),
        ("international", "W:W\u{200f}٣١،K۵۰:B١:H0:F1", "W:W31,K50:B1"),
        ("russian", "W:W29,Kc3:BH8", "W:WKc3,a1:Bh8"),
        ("spanish", "W:W9,2:B30", "W:W2,9:B30"),
        ("frisian", "W:C28=3,2=1:WK28,50:BK2,1", "W:WK28,50:B1,K2:C2=1,28=3"),
        ("frisian", "W:WK28:BK2,1:C28=2,2=0", "W:WK28:B1,K2"),
    ] {
        assert_eq!(position(rules, typed).to_string(), written);
        assert_eq!(position(rules, written), position(rules, typed));
    }
}

#[test]
fn a_bad_fen_is_refused_with_its_cause() {
    for (rules, fen, message) in [
        ("international", "W:W51:B1", "there is no square `51`: squares are 1 to 50"),
        ("international", "W:W20:B20", "square 20 is listed twice"),
        ("international", "W:W30-50:B1", "White may have 20 pieces, and the one on 50 is too many"),
        ("international", "W:W50-31:B1", "the range 50-31 runs backward"),
        ("turkish", "W:Wa2-h3:Ba7", "the range a2-h3 does not keep to one rank"),
        ("spanish", "W:W30:B21", "White's man on 30 stands on its crowning row: it must be a king"),
        ("international", "W:W:B", "neither side has a piece"),
        ("international", "W:W31", "the FEN has no list of Black's pieces"),
        (
            "pool+breakthrough",
            "W:WK1:BK9",
            "both sides have a king, but under breakthrough the first one wins",
        ),
        ("international", "W:WK28,50:B1:C28=1", "only Frisian draughts counts a king's steps"),
        ("frisian", "W:WK28,50:B1:C50=1", "steps are counted for 50, which holds no king"),
        (
            "frisian",
            "W:WK28,50:B1:C28=4",
            "the king on 28 cannot have made more than 3 steps in a row",
        ),
        (
            "frisian",
            "W:WK28,K29,50:B1:C28=1,29=1",
            "steps are counted for two of White's kings, but only one moved last",
        ),
        ("frisian", "W:WK28,50:B1:C28=1,28=2", "square 28 is listed twice"),
        ("frisian", "W:WK28,50:B1:C28", "`28` is not a king's square and its steps, as in `C28=3`"),
    ] {
        assert_eq!(
            Position::from_fen(fen, rules.parse().unwrap()).unwrap_err().to_string(),
            message
        );
    }
}

#[test]
fn a_long_fen_is_refused_unless_the_limit_is_raised() {
    let (fen, max_bytes) = (format!("W:W31:B1{}", " ".repeat(70_000)), Position::MAX_TEXT_BYTES);
    assert_eq!(fen.parse::<Position>(), Err(ParsePositionError::TooLong { max_bytes }));
    assert!(Position::from_fen_with_limit(&fen, Rules::default(), fen.len()).is_ok());
}

#[test]
fn a_setup_is_edited_and_built() {
    let counted = position("frisian", "W:WK28,50:B1:C28=3");
    let (mut setup, king) = (Setup::from(counted), squares(&counted, "28")[0]);
    assert_eq!(setup.build(Rules::FRISIAN), Ok(counted));
    setup.put(king, Piece::Man(Color::Black)).set_side_to_move(Color::Black);
    assert_eq!(setup.build(Rules::INTERNATIONAL).unwrap().to_string(), "B:W50:B1,28");
    assert!(matches!(setup.build(Rules::CANADIAN), Err(SetupError::WrongBoard(_))));
}

#[test]
fn texts_honour_a_width() {
    let start = position("russian", "W:Wc3:Bh8");
    let mv = start.parse_move("c3-d4").unwrap();
    let texts: [&dyn std::fmt::Display; 6] =
        [&start, &mv, &mv.to(), &start.rules(), &start.legal_moves(), &start.kings()];
    texts
        .iter()
        .for_each(|text| assert_eq!(format!("{text:>40}"), format!("{:>40}", text.to_string())));
}
