//! The tables as a file.

use checkers_engine::{Endgames, EndgamesError, Score};

fn two_pieces() -> Vec<u8> {
    Endgames::build(2).unwrap().as_bytes().to_vec()
}

#[test]
fn files_of_version_1_keep_their_bytes() {
    let bytes = two_pieces();
    assert_eq!((&bytes[..10], bytes.len() as u64), (&b"CKRS-END\x01\x02"[..], 7_038));
    let three = crate::common::THREE.as_bytes();
    assert_eq!((three.len(), &three[three.len() - 4..]), (404_574, &[244, 208, 23, 158][..]));
    assert_eq!(Endgames::from_bytes(bytes.clone()).unwrap().as_bytes(), bytes);
}

/// A file that an earlier release stored must open for ever: add samples, and edit none.
#[test]
fn the_stored_file_opens() {
    let stored = Endgames::from_bytes(include_bytes!("../samples/two-pieces.bin").into()).unwrap();
    let score = |fen: &str| stored.probe(&fen.parse().unwrap());
    assert_eq!(score("B:W14:B9"), Some(Score::Win(1)));
    assert_eq!(score("B:WK32:BK1"), Some(Score::Draw));
    assert_eq!(stored.as_bytes(), two_pieces());
}

#[test]
fn a_cut_or_lengthened_file_is_refused() {
    let bytes = two_pieces();
    let expected = bytes.len() as u64;
    for found in (0..40).chain([expected / 2, expected - 1, expected + 1]) {
        let mut changed = bytes.clone();
        changed.resize(found as usize, 0);
        let error = if found < 10 {
            EndgamesError::NotTables
        } else {
            EndgamesError::Length { found, expected }
        };
        assert_eq!(Endgames::from_bytes(changed).unwrap_err(), error);
    }
}

#[test]
fn a_changed_byte_is_refused_with_its_cause() {
    let bytes = two_pieces();
    let error = |place: usize| {
        let mut changed = bytes.clone();
        changed[place] ^= 16;
        Endgames::from_bytes(changed).unwrap_err()
    };
    let header = [EndgamesError::NotTables, EndgamesError::Version(17), EndgamesError::Pieces(18)];
    assert_eq!([4, 8, 9].map(error), header);
    assert_eq!(error(0), EndgamesError::OtherGame);
    for place in (10..bytes.len()).step_by(97).chain([bytes.len() - 1]) {
        assert_eq!(error(place), EndgamesError::Damaged);
    }
    assert_eq!(error(10).to_string(), "the endgame tables are damaged: the checksum is wrong");
}
