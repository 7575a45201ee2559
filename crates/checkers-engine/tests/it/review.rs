//! Judging moves, and annotating records.

use checkers_engine::{Budget, Grade, Score};
use checkers_rules::pdn::{Note, Record};

use crate::common::{THREE, engine, game};

#[test]
fn a_move_is_compared_with_the_best() {
    let (mut engine, game) = (engine().endgames(THREE.clone()), game("B:WK18:BK10"));
    let verdict = engine.compare(&game, "10-14".parse().unwrap(), Budget::nodes(1_000)).unwrap();
    assert_eq!((verdict.score(), verdict.best_score()), (Score::Loss(2), Score::Draw));
    assert_eq!(engine.compare(&game, "1-5".parse().unwrap(), Budget::nodes(1_000)), None);
    assert_eq!(engine.compare(&game, "10-14".parse().unwrap(), Budget::nodes(0)), None);
    assert_eq!(engine.compare(&game, "10-14".parse().unwrap(), Budget::until(|| true)), None);
    let by_depth = Budget::until(|| false).depth(4).lines(3);
    let again = engine.compare(&game, "10-14".parse().unwrap(), by_depth).unwrap();
    assert_eq!((again.score(), again.best_score()), (Score::Loss(2), Score::Draw));
}

#[test]
fn a_mistake_gets_a_mark_a_comment_and_a_better_line() {
    let annotated = |moves: &str| {
        let mut record: Record = format!("[FEN \"B:WK18:BK10\"]\n{moves}").parse().unwrap();
        for _ in 0..2 {
            engine().endgames(THREE.clone()).annotate(&mut record, Budget::nodes(1_000));
        }
        let read_again: Record = record.to_string().parse().unwrap();
        assert_eq!(read_again.main_line(), record.main_line());
        assert_eq!(record.main_line().notes(2), []);
        record.take_notes(1)
    };
    let [Note::Strength(mark), Note::Comment(comment), Note::Variation(_)] =
        &annotated("1. 10-14 18x9 *")[..]
    else {
        panic!("the notes are of other kinds");
    };
    assert_eq!(mark, "??");
    assert!(comment.starts_with("Black: loss in 2, against draw after 10-"), "{comment}");
    let kept = [Note::Strength("!".into()), Note::Comment("bold".into())];
    assert_eq!(annotated("1. 10-14! {bold} 18x9 *")[..2], kept);
}

#[test]
fn a_lost_ending_can_still_be_played_badly() {
    let (mut engine, game) = (engine().endgames(THREE.clone()), game("W:WK14:BK1,K2"));
    let verdicts =
        game.legal_moves().into_iter().map(|mv| engine.compare(&game, mv, Budget::default()));
    let verdicts = Vec::from_iter(verdicts.map(Option::unwrap));
    assert!(verdicts.iter().any(|verdict| verdict.better_move().is_some()));
    for verdict in verdicts {
        assert!(matches!(verdict.best_score(), Score::Loss(_)));
        assert_eq!(verdict.grade() == Grade::Sound, verdict.score() == verdict.best_score());
    }
}
