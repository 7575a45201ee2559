//! The lanes' games, replayed through the ordinary rules.

use std::vec::Vec;

use game_trait::{GameState, SeededRandom};

use super::lanes::{LANES, Lanes};
use super::*;
use crate::board::Color;
use crate::game::Game;

const STARTS: [&str; 5] = [
    "B:W21-32:B1-12",
    "W:W21-32:B1-12",
    "B:W9,10,11,17,18,19,25,26,27:BK29,K30,K31,K32",
    "B:WK29,K30,K31,K32:BK5,K6,K7,K8,K13,K14,K15,K16,K21,K22,K23,K24",
    "W:WK29,K30,K32:BK1,K3,K4",
];

fn starts() -> impl Iterator<Item = Position> {
    let under = |rules| STARTS.map(|fen| Position::from_fen(fen, rules).unwrap());
    [RULES, RULES.with_captures(Captures::Optional)].into_iter().flat_map(under)
}

fn lane_shows(lanes: &Lanes, lane: usize, position: &Position) -> bool {
    let Position { board, side, .. } = *position;
    (lanes.us[lane], lanes.them[lane], lanes.kings[lane]) == (board.us, board.them, board.kings)
        && (lanes.white_to_move[lane] != 0) == (side == Color::White)
}

/// Follows each lane with a [`Game`], and scores the games from that alone.
fn replay(start: Position, games: u32, seed: u64) -> Tally {
    let mut lanes = Lanes::new(start, games, &mut SeededRandom::new(seed));
    let mut followers: Vec<Game> = (0..LANES).map(|_| Game::from_position(start)).collect();
    let (mut tally, mut going) = (Tally::default(), true);
    while going {
        let games_left = lanes.games_left;
        going = lanes.hop_all();
        for (lane, game) in
            followers.iter_mut().enumerate().filter(|&(lane, _)| games_left[lane] > 0)
        {
            assert_eq!(
                lanes.games_left[lane] < games_left[lane],
                game.ending().is_some(),
                "{game:?}"
            );
            if let Some(ending) = game.ending() {
                *match ending.winner() {
                    None => &mut tally.draws,
                    Some(winner) if winner == start.side => &mut tally.wins,
                    Some(_) => &mut tally.losses,
                } += 1;
                tally.plies += game.ply() as u64;
                *game = Game::from_position(start);
                assert!(lane_shows(&lanes, lane, &start));
            } else if lanes.jumper[lane] == 0 {
                let leads_there = |&mv: &_| {
                    let mut next = *game.position();
                    next.play_unchecked(mv);
                    lane_shows(&lanes, lane, &next)
                };
                let mv = game.legal_moves().into_iter().find(leads_there).expect("a legal move");
                game.play(mv).unwrap();
            }
        }
    }
    tally
}

#[test]
fn every_instruction_set_plays_the_games_that_the_rules_allow() {
    for (seed, start) in (0..).zip(starts()) {
        let replayed = replay(start, 150, seed);
        assert_eq!(replayed.wins + replayed.losses + replayed.draws, 150);
        for set in InstructionSet::available() {
            let batch = Batch::new(start).unwrap().with_instruction_set(set).unwrap();
            assert_eq!(batch.instruction_set(), set);
            assert_eq!(batch.play(150, &mut SeededRandom::new(seed)), replayed, "{set}, {start:?}");
        }
    }
}

#[test]
fn each_first_hop_is_equally_likely() {
    let start = Position::from_fen(STARTS[3], RULES).unwrap();
    let mut successors = Vec::new();
    start.for_each_successor(|next| successors.push((*next, 0.0)));
    let mut random = SeededRandom::new(1);
    for _ in 0..200 {
        let mut lanes = Lanes::new(start, LANES as u32, &mut random);
        lanes.hop_all();
        for lane in 0..LANES {
            successors.iter_mut().find(|(next, _)| lane_shows(&lanes, lane, next)).unwrap().1 +=
                1.0;
        }
    }
    let expected = 200.0 * LANES as f64 / successors.len() as f64;
    let chi_squared: f64 =
        successors.iter().map(|(_, seen)| (seen - expected) * (seen - expected) / expected).sum();
    assert_eq!(successors.len(), 42);
    assert!(
        chi_squared < 74.7,
        "{chi_squared} is beyond the 99.9% point for 41 degrees of freedom"
    );
}

#[test]
fn any_number_of_games_is_played_in_full() {
    let batch = Batch::new(Position::from_fen("B:W6:B2", RULES).unwrap()).unwrap();
    for games in [0, 1, 63, 65, u64::from(Lanes::MAX_GAMES) + 1] {
        let all_won = Tally { wins: games, losses: 0, draws: 0, plies: games };
        assert_eq!(batch.play(games, &mut SeededRandom::new(0)), all_won);
    }
}

#[test]
fn a_finished_position_scores_without_a_move() {
    for (fen, wins, losses) in [("B:W:B18", 5, 0), ("W:W:B18", 0, 5), ("B:W9,14:B5", 0, 5)] {
        let batch = Batch::new(Position::from_fen(fen, RULES).unwrap()).unwrap();
        assert_eq!(batch.play(5, &mut || 0), Tally { wins, losses, draws: 0, plies: 0 });
    }
}

#[test]
fn unsupported_rules_are_refused() {
    for (rules, reason) in [
        (RULES.with_captures(Captures::Huffing), UnsupportedRules::Huffing),
        (Rules::TOURNAMENT, UnsupportedRules::RepetitionDraw),
        (Rules::CASUAL, UnsupportedRules::EndlessGames),
    ] {
        assert_eq!(Batch::new(Position::new(rules)), Err(reason));
    }
}

#[test]
fn a_win_comes_before_the_draw_on_the_same_ply() {
    // One of the king's four steps blocks White's last man.
    let start = Position::from_fen("B:W5:BK6", RULES).unwrap();
    let mut lanes = Lanes::new(start, LANES as u32, &mut SeededRandom::new(0));
    lanes.quiet_plies = [Rules::NO_PROGRESS_PLIES as u32 - 1; LANES];
    assert_eq!([lanes.hop_all(), lanes.hop_all()], [true, false]);
    let mut tally = Tally::default();
    lanes.add_to(&mut tally);
    assert!(tally.wins > 0 && tally.draws > 0 && tally.losses == 0, "{tally:?}");
}

#[test]
fn the_lanes_generator_is_xoshiro128_plus() {
    let mut lanes = Lanes::new(Position::new(RULES), 1, &mut || 0);
    lanes.random = [1, 2, 3, 4].map(|word| [word; LANES]);
    let expected = [5, 12_295, 25_178_119, 27_286_542, 39_879_690, 1_140_358_681, 3_276_312_097];
    assert_eq!(expected.map(|_| lanes.next_random(0)), expected);
}

#[test]
fn the_portable_instructions_are_always_there() {
    let names: Vec<_> = InstructionSet::available().map(|set| std::format!("{set}")).collect();
    assert_eq!(names[0], "portable");
    #[cfg(target_arch = "x86_64")]
    assert!(names.len() == 1 || std::is_x86_feature_detected!("avx2"));
}

#[cfg(all(target_arch = "x86_64", feature = "std"))]
#[test]
fn the_processors_instructions_are_found() {
    use std::is_x86_feature_detected as has;
    assert_eq!(InstructionSet::Avx2.is_available(), has!("avx2") && has!("fma") && has!("bmi2"));
    assert_eq!(InstructionSet::Avx512.is_available(), has!("avx512vl") && has!("avx512bw"));
}
