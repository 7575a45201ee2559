//! Notes as plain data, and walks.

use any_game::{Note, Variation};

use crate::games_after;

#[test]
fn a_variation_is_added_walked_and_taken() {
    for mut game in games_after(4) {
        let (mut record, played) = (game.record(), game.undo().unwrap().to_string());
        let inner = Note::Comment("Again".into());
        let variation = Variation { moves: vec![played.clone()], notes: vec![(1, inner.clone())] };
        let note = Note::Variation(variation.clone());
        if game.kind() == any_game::Kind::Jackaroo {
            assert_eq!(record.annotate(4, note).unwrap_err().code(), "invalid_argument");
            continue;
        }
        for ply in [0, 5] {
            assert_eq!(record.annotate(ply, note.clone()).unwrap_err().code(), "invalid_note");
        }
        record.annotate(4, note.clone()).unwrap();

        let mut walk = record.walk();
        assert!(!walk.back() && !walk.leave() && !walk.enter(0).unwrap());
        while walk.forward().unwrap() {}
        assert!(walk.back());
        let fork = walk.point().unwrap();
        assert_eq!((&fork.position, &fork.variations), (&game.position(), &vec![variation]));
        assert!(walk.enter(0).unwrap() && walk.forward().unwrap());
        let end = walk.point().unwrap();
        assert_eq!(
            (end.ply, end.depth, end.last_move, end.notes),
            (4, 1, Some(played), vec![inner])
        );
        assert!(walk.leave());
        assert_eq!(walk.point().unwrap(), fork);
        assert_eq!((record.take_notes(4).unwrap(), record.notes(4).unwrap()), (vec![note], vec![]));
    }
}
