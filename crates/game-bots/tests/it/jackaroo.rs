//! The learned Jackaroo evaluation, and the search on it.

use game_bots::jackaroo::{self, Rollouts, evaluate};
use game_bots::{Bot, Budget, Greedy, Judge, Level, MonteCarlo, RandomBot, Score};
use game_trait::{GameState, Observe, Outcome, SeededRandom, Team};
use jackaroo_rules::{Game, HouseOption, Mode, Move, Position, Rules, View};

use crate::playing::{movers_view, play_out, random_states, score};

const US: Team = Team::new(0);

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn assert_every_bot_plays(text: &str, expected: &str) {
    for seed in 0..8 {
        let bots: [&mut dyn Bot<Position>; 3] = [
            &mut Greedy::new(evaluate).seed(seed),
            &mut Rollouts::new().nodes(500).seed(seed),
            &mut MonteCarlo::new().evaluation(evaluate).nodes(2_000).seed(seed),
        ];
        let choices = bots.map(|bot| bot.choose(&movers_view(&position(text))));
        assert_eq!(choices, [Some(mv(expected)); 3], "{text}, seed {seed}");
    }
}

#[test]
fn told_to_burn_with_every_marble_at_home_it_keeps_the_ace() {
    for text in [
        "4c -/-/-/- 9S/AH2H/8S8C/8H8D - 3 1b",
        "4n+queen-burns -/-/-/- 9S/AH2H/8S8C/8H8D - 3 1b",
        "3c -/-/- 9S/AH2H/8S8C - 2 1b",
        "2c+track=100 -/- 9S/AH2H - 1 1b",
    ] {
        assert_every_bot_plays(text, "2H discard");
    }
}

#[test]
fn it_kills_a_rival_and_spares_the_partner() {
    assert_every_bot_plays("4n 10/12/13/- 2S3S/9H9D/8S8C/8H8D - 3 0", "2S 10+2");
}

#[test]
fn a_marble_is_in_danger_only_from_cards_that_may_still_come() {
    // A rival stands 9 behind. Its card is the only one not yet played.
    let against = |card: &str| evaluate(&position(&format!("2n 60/51 -/{card} - 1 1")), US);
    assert!(against("9S") < against("8S") - 20, "{} {}", against("9S"), against("8S"));
}

#[test]
fn a_rival_that_must_turn_in_first_is_no_danger() {
    // Player 1 leaves the track after cell 36.
    let against = |card: &str| evaluate(&position(&format!("2n 39/30,s1 -/{card} - 1 1")), US);
    assert_eq!(against("9S"), against("8S"));
}

#[test]
fn the_seat_makes_no_difference_even_across_cell_0() {
    let first = position("4c 30,52/27,s4/33,34/49 7SKH/2D9C/AS4D/JH5C - 3 0");
    let turned = position("4c 68/49,71/46,s4/52,53 JH5C/7SKH/2D9C/AS4D - 0 1");
    let turned_again = position("4c 71,72/11/68,14/65,s4 AS4D/JH5C/7SKH/2D9C - 1 2");
    assert_eq!(evaluate(&turned, Team::new(1)), evaluate(&first, US));
    assert_eq!(evaluate(&turned_again, US), evaluate(&first, US));
}

#[test]
fn it_does_not_read_the_rivals_hands() {
    let mut random = SeededRandom::new(0);
    for state in random_states(Position::new("3c".parse().unwrap()), 1) {
        let team = state.team_of(state.turn().player().unwrap());
        let guess = Position::determinize(&movers_view(&state), &mut random);
        assert_eq!(evaluate(&guess, team), evaluate(&state, team), "{state}");
    }
}

#[test]
fn it_reads_the_hand_of_the_player_who_has_moved_and_not_the_partners() {
    let mut random = SeededRandom::new(0);
    for mut state in random_states(Position::new("4c".parse().unwrap()), 1) {
        let mover = state.turn().player().unwrap();
        state.play_unchecked(state.legal_moves()[0]);
        let (guess, team) =
            (Position::determinize(&state.view(mover.into()), &mut random), state.team_of(mover));
        assert_eq!(evaluate(&guess, team), evaluate(&state, team), "{state}");
    }
}

#[test]
fn it_does_not_fear_the_base_of_a_rival_who_has_shown_no_king() {
    let mut game = Game::from_position(position("3n -/74/38 8H9H/2S3S/6DKD - 1 2"));
    for text in ["6D 38+6", "9H discard"] {
        game.play_text(text).unwrap();
    }
    // The 2 and the 3 end on one cell in either order, but the 2 first stops on player 0's base.
    let cost_of_stopping = |view: View| {
        let analysis =
            Rollouts::new().analyze_within(&view, Budget::nodes(3_000).lines(2)).unwrap();
        match [0, 1].map(|place| analysis.lines()[place].score()) {
            [Score::Estimate(best), Score::Estimate(other)] => best - other,
            scores => panic!("{scores:?}"),
        }
    };
    assert!(cost_of_stopping(movers_view(&game)) <= 2);
    assert!(cost_of_stopping(movers_view(game.position())) > 8);
}

#[test]
fn it_keeps_a_marble_by_its_gate_unless_giving_it_up_gains() {
    let view = movers_view(&position(
        "4c 0,74/35,s1,s2/34,s1,s4/72,s2 AH7HTCQH/2C5CTSKH/4S8SJSKS/2S2H7SQD \
         ADAC2D3H3C4H4D4C5H6S6D6C7D9HTHTDJHJDQSQC 1 2",
    ));
    for (level, seed) in
        [Level::Four, Level::Five].into_iter().flat_map(|it| [0, 1, 2].map(|n| (it, n)))
    {
        assert_ne!(jackaroo::bot(level).seed(seed).choose(&view), Some(mv("JS 34~72")), "{level}");
    }
}

#[test]
fn it_enters_the_safe_zone_first_when_the_order_makes_no_difference() {
    // No rival has a marble out or a card to field one, so both orders end the round alike.
    let view = movers_view(&position("2n 20,72/- 6S9S/8H9H - 1 0"));
    for seed in 0..4 {
        assert_eq!(Rollouts::new().seed(seed).choose(&view), Some(mv("6S 72+6")));
    }
}

#[test]
fn a_team_that_is_not_playing_is_even() {
    let ahead = position("4n 60/19/-/- -/-/-/- * 3 -");
    assert!(evaluate(&ahead, US) > 0);
    assert_eq!([2, 3, 255].map(|team| evaluate(&ahead, Team::new(team))), [0; 3]);
}

#[test]
fn it_beats_random_play_under_every_house_rule() {
    let house_rules = HouseOption::all().filter_map(|option| option.values().last());
    for (index, rule) in house_rules.enumerate() {
        let mode = [Mode::Normal, Mode::Complex][index % 2];
        let table = Rules::builder().player_count(4 - index / 2 % 3).mode(mode).house(rule);
        let rules = table.build().unwrap();
        let wins = (0..12).filter(|&seed| {
            let [mut a, mut b, mut c] = [0, 1, 2].map(|n| RandomBot::new().seed(3 * seed + n));
            let mut learned = Greedy::new(evaluate).seed(seed);
            let bots: &mut [&mut dyn Bot<Position>] = &mut [&mut learned, &mut a, &mut b, &mut c];
            play_out(Position::new(rules), bots, seed) == Outcome::Win(US)
        });
        assert!(wins.count() >= 9, "{rules}");
    }
}

#[test]
fn it_beats_the_plain_evaluation() {
    for table in ["4n", "4c"] {
        let (mut learned, mut plain) = (Greedy::new(evaluate), Greedy::new(Position::evaluate));
        let share = score(&Position::new(table.parse().unwrap()), &mut learned, &mut plain, 100);
        assert!(share > 0.62, "{table}: {share}");
    }
}

#[test]
#[ignore = "slow"]
fn rollouts_beat_the_evaluation_alone() {
    let (mut rollouts, mut greedy) = (Rollouts::new().nodes(45_000), Greedy::new(evaluate));
    let share = score(&Position::default(), &mut rollouts, &mut greedy, 100);
    assert!(share > 0.58, "{share}");
}

#[test]
fn rollouts_give_a_legal_move_on_any_budget() {
    let states = random_states(Position::new("4c+fold+no-teams".parse().unwrap()), 2);
    for state in states.iter().step_by(7) {
        let view = movers_view(state);
        for nodes in [0, 1, 2, 100] {
            let mut bot = Rollouts::new().nodes(nodes);
            assert_eq!(state.check(bot.choose(&view).unwrap()), Ok(()));
            assert_eq!(state.check(bot.choose_until(&view, &mut || true).unwrap()), Ok(()));
            assert_eq!(bot.choose(&state.view(game_trait::Viewer::Spectator)), None);
        }
    }
}

#[test]
fn rollouts_judge_a_move_against_the_best() {
    let view = movers_view(&position("4n 10/12/13/- 2S3S/9H9D/8S8C/8H8D - 3 0"));
    let judge = |nodes, text| Rollouts::new().nodes(nodes).judge(&view, mv(text));
    let blunder = judge(500, "3S 10+3").unwrap();
    assert_eq!(blunder.better_move(), Some(mv("2S 10+2")));
    assert!(blunder.loss() > 30, "{blunder:?}");
    assert_eq!(judge(500, "2S 10+2").unwrap().loss(), 0);
    assert_eq!((judge(0, "3S 10+3"), judge(500, "9H 10+9")), (None, None));
}
