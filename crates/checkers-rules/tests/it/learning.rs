//! Episodes: their laws, their draws and what their numbers mean.

use checkers_rules::game_trait::conformance::{Conformance, Violation};
use checkers_rules::learn::{ActionId, Episode, Learn, LearnError};
use checkers_rules::{Captures, Color, Game, Outcome, Position, Rules, Turn, Viewer};

const CAPTURES: [Captures; 3] = [Captures::Forced, Captures::Optional, Captures::Huffing];

fn episode(fen: &str, rules: Rules) -> Episode {
    Episode::from_position(Position::from_fen(fen, rules).unwrap())
}

/// The cells that are set in each plane, and the legal actions.
fn seen(episode: &Episode, viewer: impl Into<Viewer>) -> (Vec<Vec<usize>>, Vec<usize>) {
    let (mut observation, mut mask) = ([9; 256], vec![true; episode.layout().action_count()]);
    episode.observe(viewer.into(), &mut observation, &mut mask).unwrap();
    let cells = |plane: &[u8]| (0..32).filter(|&cell| plane[cell] != 0).collect();
    (observation.chunks(32).map(cells).collect(), (0..mask.len()).filter(|&n| mask[n]).collect())
}

fn play(episode: &mut Episode, moves: &str) {
    for text in moves.split(' ') {
        episode.act(episode.action_toward(text.parse().unwrap()).unwrap()).unwrap();
    }
}

#[test]
fn episodes_keep_the_laws() -> Result<(), Violation> {
    let kit = Conformance::new().games(3).max_steps(300);
    for captures in CAPTURES {
        for draws in [Rules::TOURNAMENT, Rules::CASUAL, Rules::CASUAL.with_repetition_draw(true)] {
            for fen in ["B:W21-32:B1-12", "W:WK29,K30:BK3,K4", "B:W6,7,14,15,22,23:BK2,K26"] {
                let start = Position::from_fen(fen, draws.with_captures(captures)).unwrap();
                kit.check_learning::<Episode>(&Game::from_position(start))?;
            }
        }
    }
    Ok(())
}

#[test]
fn a_capture_under_way_is_shown_hop_by_hop() {
    let mut episode = episode("B:W6,K14,32:B2,K4", Rules::CASUAL.with_captures(Captures::Forced));
    let (to_9, to_18) = (32 + 8, 17);
    assert_eq!(seen(&episode, Color::Black).1, [to_9]);
    assert_eq!(episode.act(ActionId::new(to_9 as u16)), Ok(None));

    let black = [&[8][..], &[3], &[31], &[13], &[8], &[5], &[], &[0]].map(Vec::from);
    assert_eq!(seen(&episode, Color::Black), (black.into(), vec![to_18]));
    let white = [&[0][..], &[18], &[23], &[28], &[23], &[26], &[], &[]].map(Vec::from);
    assert_eq!(seen(&episode, Color::White), (white.into(), vec![]));
    assert_eq!(episode.act(ActionId::new(to_18 as u16)), Ok("2x9x18".parse().ok()));
}

#[test]
fn only_the_capture_under_way_has_a_next_action() {
    let mut episode = episode("B:W6,7,14,15:B2", Rules::CASUAL);
    play(&mut episode, "2x9x18");
    let toward = |text: &str| episode.action_toward(text.parse().unwrap());
    assert_eq!(toward("2x9x18"), Some(ActionId::new(17)));
    assert_eq!((toward("2x11x18"), toward("2x9")), (None, None));
}

#[test]
fn a_king_that_passes_its_own_start_is_still_shown() {
    let mut episode = episode("B:W6,14,15,22,23:BK10", Rules::CASUAL);
    play(&mut episode, &["10x17x26x19x10x1"; 4].join(" "));
    assert_eq!(seen(&episode, Color::Black).0[..3], [vec![], vec![9], vec![5]]);
}

#[test]
fn an_illegal_move_has_no_action() {
    let episode = Episode::new(Rules::TOURNAMENT);
    assert_eq!(episode.action_toward("1-5".parse().unwrap()), None);
}

#[test]
fn both_sides_see_the_same_game_alike() {
    let position: Position = "B:W18,K19,30:B1,K10,14,15".parse().unwrap();
    let [black, white] = [position, position.flipped()].map(Episode::from_position);
    assert_eq!(seen(&black, Color::Black), seen(&white, Color::White));
    assert_eq!(seen(&black, Viewer::Spectator).0[..7], seen(&black, Color::Black).0[..7]);
}

#[test]
fn a_huff_is_an_action_after_the_hops() {
    let mut episode = episode("B:W14,32:B1,9", Rules::TOURNAMENT.with_captures(Captures::Huffing));
    play(&mut episode, "1-5");
    let (planes, legal) = seen(&episode, Color::White);
    assert_eq!((&planes[6], legal), (&vec![23], vec![128 + 23]));
}

#[test]
fn a_repetition_is_seen_coming_and_draws() {
    let mut episode = episode("B:WK32:BK1", Rules::TOURNAMENT);
    assert_eq!(seen(&episode, Color::Black).0[7], [0, 28, 29, 30, 31]);
    play(&mut episode, "1-5 32-28 5-1 28-32");
    assert_eq!(seen(&episode, Color::Black).0[7][..2], [0, 1]);
    play(&mut episode, "1-5 32-28 5-1 28-32");
    assert_eq!(episode.turn(), Turn::Over(Outcome::Draw));
    assert_eq!(episode.act(ActionId::new(36)), Err(LearnError::EpisodeOver));
}

#[test]
fn a_copy_keeps_the_quiet_plies() {
    let start = episode("B:WK32:BK1", Rules::TOURNAMENT);
    let (mut later, mut reused) = (start.clone(), start.clone());
    play(&mut later, "1-5 32-28 5-1 28-32");
    assert_eq!(later.clone(), later);
    for source in [&later, &start] {
        reused.clone_from(source);
        assert_eq!(&reused, source);
    }
}

#[test]
fn eighty_quiet_plies_draw() {
    let mut episode = episode("B:WK32:BK1", Rules::CASUAL.with_no_progress_draw(true));
    (0..19).for_each(|_| play(&mut episode, "1-5 32-28 5-1 28-32"));
    play(&mut episode, "1-5 32-28 5-1");
    assert_eq!(seen(&episode, Color::Black).0[7], Vec::from_iter(8..32));
    play(&mut episode, "28-32");
    assert_eq!(episode.turn(), Turn::Over(Outcome::Draw));
}

#[test]
fn a_resigned_game_gives_an_episode_that_is_over() -> Result<(), Violation> {
    let mut game = Game::default();
    game.resign(Color::Black).unwrap();
    Conformance::new().games(1).check_learning::<Episode>(&game)
}
