//! Episodes: their laws in every game, and what their numbers mean.

use draughts_rules::game_trait::conformance::{Conformance, Violation};
use draughts_rules::learn::{ActionId, Episode, Learn};
use draughts_rules::{Color, Game, Position, Random, Rules, SeededRandom, Variant};

fn observed(episode: &impl Learn, color: Color) -> (Vec<u8>, Vec<bool>) {
    let layout = episode.layout();
    let mut seen = (vec![9; layout.observation_len()], vec![true; layout.action_count()]);
    episode.observe(color.into(), &mut seen.0, &mut seen.1).unwrap();
    seen
}

fn legal(episode: &Episode) -> Vec<u16> {
    let numbers = 0..episode.layout().action_count() as u16;
    numbers.filter(|&number| episode.is_legal(ActionId::new(number))).collect()
}

fn planes(episode: &Episode, color: Color) -> Vec<Vec<usize>> {
    let observation = observed(episode, color).0;
    let cells = |plane: &[u8]| (0..plane.len()).filter(|&cell| plane[cell] != 0).collect();
    observation.chunks(observation.len() / 8).map(cells).collect()
}

fn episode(fen: &str, rules: Rules) -> Episode {
    Episode::from_position(Position::from_fen(fen, rules).unwrap())
}

/// A few kings a side, on random squares.
fn kings(rules: Rules, counts: [usize; 2], random: &mut SeededRandom) -> Position {
    let mut squares: Vec<_> = rules.board().squares().into_iter().collect();
    let [white, black] = counts.map(|count| {
        let king = |_| format!("K{}", squares.swap_remove(random.below(squares.len())));
        (0..count).map(king).collect::<Vec<_>>().join(",")
    });
    Position::from_fen(&format!("W:W{white}:B{black}"), rules).unwrap()
}

fn check_every_game(games: u64) -> Result<(), Violation> {
    let (kit, mut random) = (Conformance::new().games(games), SeededRandom::new(3));
    for rules in Variant::ALL.iter().copied().map(Rules::new) {
        for rules in [rules, rules.with_giveaway(true), rules.with_breakthrough(true)] {
            kit.max_steps(250).check_learning::<Episode>(&Game::new(rules))?;
        }
        for counts in [[1, 1], [2, 1], [3, 1], [2, 8]].repeat(games as usize) {
            let start = Game::from_position(kings(rules, counts, &mut random));
            kit.games(1).max_steps(130).check_learning::<Episode>(&start)?;
        }
    }
    Ok(())
}

#[test]
fn episodes_keep_the_laws() -> Result<(), Violation> {
    check_every_game(1)
}

#[test]
#[ignore = "deep"]
fn episodes_keep_the_laws_in_many_games() -> Result<(), Violation> {
    check_every_game(40)
}

#[test]
fn every_legal_path_is_open_and_makes_the_listed_move() {
    let start = episode("W:WK46:B37,19", Rules::INTERNATIONAL);
    // White's cell is 50 less the square's number, and the long diagonal is its second direction.
    let landing = |square: u16| 50 + 50 - square;
    assert_eq!(legal(&start), [32, 28, 23].map(landing));
    for square in [32, 28, 23] {
        let mut episode = start.clone();
        assert_eq!(episode.act(ActionId::new(landing(square))), Ok(None));
        assert_eq!(legal(&episode), [14, 10, 5].map(landing));
        let played = episode.act(ActionId::new(landing(5))).unwrap();
        assert_eq!(played, start.position().parse_move("46x5").ok());
    }
}

#[test]
fn an_illegal_move_has_no_action() {
    let step = episode("W:W28:B1", Rules::INTERNATIONAL).position().parse_move("28-22").unwrap();
    assert_eq!(episode("W:W28:B23", Rules::INTERNATIONAL).action_toward(step), None);
}

#[test]
fn a_man_crowned_in_passing_is_shown_as_a_king() {
    let mut episode = episode("W:Wb6:Bc7,f6", Rules::RUSSIAN.with_automatic_draws(false));
    assert_eq!(episode.act(ActionId::new(legal(&episode)[0])), Ok(None));
    let expected = [&[][..], &[30], &[21], &[], &[30], &[26], &[], &[0]];
    assert_eq!(planes(&episode, Color::White), expected);
}

#[test]
fn a_frisian_king_shows_its_steps() {
    let mut episode = episode("W:WK46,50:B1", Rules::FRISIAN);
    for text in ["46-41", "1-6", "41-46"] {
        let mv = episode.position().parse_move(text).unwrap();
        episode.act(episode.action_toward(mv).unwrap()).unwrap();
    }
    assert_eq!(planes(&episode, Color::White)[6..], [vec![4], vec![2, 3]]);
    assert_eq!(planes(&episode, Color::Black)[6..], [vec![45], vec![0, 5, 6]]);
}

#[test]
fn english_draughts_has_the_layout_of_checkers() {
    let mut random = SeededRandom::new(5);
    for _ in 0..10 {
        let mut english = Episode::new(Rules::ENGLISH);
        let mut checkers = checkers_rules::learn::Episode::new(Default::default());
        assert_eq!(english.layout(), checkers.layout());
        while let Some(number) = draughts_rules::game_trait::choose(&legal(&english), &mut random) {
            english.act(ActionId::new(number)).unwrap();
            checkers.act(ActionId::new(number)).unwrap();
            assert_eq!(english.turn(), checkers.turn());
            for color in Color::ALL {
                assert_eq!(observed(&english, color), observed(&checkers, color));
            }
        }
    }
}

#[test]
fn an_unchecked_action_that_no_piece_can_make_plays_nothing() {
    for &variant in Variant::ALL {
        let start =
            Episode::from_position(kings(variant.into(), [1, 1], &mut SeededRandom::new(1)));
        let actions = (0..start.layout().action_count() as u16).map(ActionId::new);
        let mut played = actions.filter_map(|action| start.clone().act_unchecked(action));
        let movers = start.position().pieces(Color::White);
        assert!(played.all(|mv| movers.contains(mv.from())), "{variant}");
    }
}
