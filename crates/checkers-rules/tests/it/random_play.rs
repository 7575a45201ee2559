//! Random moves are fair, and random games are sound.

use checkers_rules::game_trait::playout;
use checkers_rules::{Ending, Game, GameState, Position, SeededRandom, Setup};

use crate::common::{every_rule_set, forced, huffing};
use crate::compare::plain_twin;

#[test]
fn each_legal_move_is_equally_likely() {
    const DRAWS_EACH: usize = 300;
    let (mut random, mut chi_squared, mut freedom) = (SeededRandom::new(1), 0.0, 0.0);
    for position in [
        Position::default(),
        forced("W:W21-32:B1-12"),
        forced("B:WK29-32:BK5-8,K13-16,K21-24"),
        forced("W:WK9-12,K17-20,K25-28:BK1-4"),
        forced("B:W14,15,22,23:BK18"),
        forced("W:WK18:B14,15,22,23"),
        forced("B:W14,22:BK18"),
        forced("B:W9,10,11,17,18,19,25,26,27:BK29-32"),
        huffing("B:W15,30:B1,10"),
        huffing("W:W15,30:B1,10,16:X10,16"),
    ] {
        let moves = position.legal_moves();
        let mut counts = vec![0.0; moves.len()];
        for _ in 0..DRAWS_EACH * moves.len() {
            let drawn = position.random_move(&mut random);
            counts[moves.iter().position(|&mv| Some(mv) == drawn).unwrap()] += 1.0;
        }
        let expected = DRAWS_EACH as f64;
        chi_squared +=
            counts.iter().map(|n| (n - expected) * (n - expected) / expected).sum::<f64>();
        freedom += moves.len() as f64 - 1.0;
    }
    // Four standard deviations above the mean.
    assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(), "{chi_squared} on {freedom}");
}

#[test]
fn a_side_that_has_won_has_no_random_move() {
    assert_eq!(forced("B:W:B18").random_move(&mut SeededRandom::new(1)), None);
}

#[test]
fn games_without_draws_last_about_71_plies() {
    let mut random = SeededRandom::new(1);
    let plies: u64 =
        (0..4000).map(|_| playout(&mut Position::default(), &mut random, 9999).plies).sum();
    let mean = plies as f64 / 4000.0;
    assert!((mean / 71.0 - 1.0).abs() < 0.03, "{mean}");
}

/// `CHECKERS_GAMES=10000000` is the full run.
#[test]
#[ignore = "slow"]
fn many_games_end_with_every_invariant_held() {
    let games = std::env::var("CHECKERS_GAMES").map_or(500_000, |games| games.parse().unwrap());
    let mut random = SeededRandom::new(1);
    for rules in every_rule_set().into_iter().cycle().take(games) {
        let mut game = Game::new(rules);
        while let Some(mv) = game.random_move(&mut random) {
            let before = *game.position();
            game.play(mv).unwrap();
            let (after, side) = (game.position(), before.side_to_move());
            let (own, other) = (after.pieces(side), after.pieces(!side));
            assert_eq!(own.len(), before.pieces(side).len());
            assert_eq!(other, before.pieces(!side) - mv.captured());
            assert!((own & other).is_empty() && (after.kings() - own - other).is_empty());
            let kings = (before.kings() - mv.captured()).len() + usize::from(before.crowns(mv));
            assert_eq!(after.kings().len(), kings);
            assert_eq!(after.side_to_move() == side, mv.is_huff());
            // Men can wall the kings in, and then only a draw ends the game.
            if game.plies_without_progress() == 5000 {
                game.agree_draw().unwrap();
            }
        }
        let end = game.position();
        assert_eq!(Setup::from(*end).build(rules), Ok(*end));
        let is_explained = match game.ending().unwrap() {
            Ending::NoPieces(loser) => end.pieces(loser).is_empty(),
            Ending::Blocked(loser) => {
                loser == end.side_to_move() && plain_twin(end).moves().is_empty()
            }
            Ending::Repetition => rules.repetition_draw() && game.occurrences() == 3,
            Ending::NoProgress => rules.no_progress_draw() && game.plies_without_progress() == 80,
            Ending::Agreement => !rules.no_progress_draw(),
            _ => false,
        };
        assert!(is_explained, "{game:?}");
    }
}
