//! The state and the vector environment agree with the game.

use any_game::game_bots::Level;
use any_game::learn::{Buffers, LearnError, Settings, State, VectorEnv, Which};
use any_game::{Game, Kind, Random, SeededRandom, Team};

use crate::games_after;

const GAMES: usize = 3;

struct Run {
    games: VectorEnv,
    out: Buffers,
}

impl Run {
    fn new(starts: &[Game], settings: Settings) -> Self {
        let mut games = VectorEnv::new(starts, 0..GAMES as u64, 7, settings).unwrap();
        let mut out = games.try_buffers().unwrap();
        games.reset(out.outputs()).unwrap();
        Self { games, out }
    }

    fn state(&self, game: usize) -> State {
        self.games.state(game, Which::Current).unwrap()
    }

    fn game(&self, game: usize, which: Which) -> Game {
        self.games.game(game, which).unwrap().0
    }

    /// Takes the legal action at this place in each game, and tells which games ended.
    fn step(&mut self, choice: usize) -> Vec<usize> {
        let actions = Vec::from_iter((0..GAMES).map(|game| {
            let legal = self.state(game).legal_actions();
            i64::from(legal[choice % legal.len()])
        }));
        self.games.step(&actions, self.out.outputs()).unwrap();
        (0..GAMES).filter(|&game| self.out.terminated[game] || self.out.truncated[game]).collect()
    }
}

fn against_level_one(team: Option<u8>) -> Settings {
    Settings { opponent: Some((Level::One, team.map(Team::new))), ..Settings::default() }
}

fn checkers(fen: &str) -> Game {
    Game::new(Kind::Checkers, None, Some(fen)).unwrap()
}

#[test]
fn a_state_follows_its_game_to_the_end() {
    for mut game in games_after(5) {
        let (mut deals, mut random) = (SeededRandom::new(1), SeededRandom::new(2));
        let mut state = State::new(&game, deals.clone(), None);
        while game.outcome().is_none() {
            let legal = state.legal_actions();
            assert_eq!(state.mask().iter().filter(|&&allowed| allowed).count(), legal.len());
            if let Some(mv) = state.step(legal[random.below(legal.len())].into()).unwrap() {
                game.play(mv).unwrap();
                game.deal_if_due(&mut deals);
            }
            assert_eq!((state.turn(), state.position()), (game.turn(), game.position()));
        }
    }
}

#[test]
fn a_truncated_state_lists_no_action_and_keeps_its_mask() {
    let mut state = State::new(&checkers("B:W21-32:B1-12"), SeededRandom::new(1), Some(1));
    state.step(state.legal_actions()[0].into()).unwrap();
    assert!(state.is_truncated() && state.legal_actions().is_empty());
    assert_eq!(state.mask().iter().filter(|&&allowed| allowed).count(), 7);
}

#[test]
fn each_episode_comes_back_as_its_game() {
    for (start, opponent) in games_after(9).zip([None, Some((Level::One, None))].iter().cycle()) {
        let settings = Settings { opponent: *opponent, ..Settings::default() };
        let (mut run, mut random) =
            (Run::new(std::slice::from_ref(&start), settings), SeededRandom::new(3));
        assert_eq!(run.games.game(0, Which::Finished).err(), Some(LearnError::NoneFinished(0)));
        let (ended, players) = loop {
            let players = run.out.players.clone();
            if let [ended, ..] = run.step(random.below(1_000))[..] {
                break (ended, players);
            }
        };
        let game = run.game(ended, Which::Finished);
        let state = run.games.state(ended, Which::Finished).unwrap();
        assert!(game.moves().starts_with(&start.moves()));
        assert_eq!((game.turn(), game.position()), (state.turn(), state.position()));
        assert_eq!(run.out.rewards.chunks(game.team_count()).nth(ended).unwrap(), state.rewards());

        let [mut last, mut seen] =
            [9, 8].map(|entry| vec![entry; state.layout().observation_len()]);
        run.games.last_observation(ended, &mut last).unwrap();
        state.write_observation(any_game::Player::new(players[ended]).into(), &mut seen);
        assert_eq!(last, seen);
        for game in 0..GAMES {
            assert_eq!(run.game(game, Which::Current).position(), run.state(game).position());
        }
    }
}

#[test]
fn the_caller_moves_for_one_team_on_any_number_of_threads() {
    for start in games_after(0) {
        let (starts, settings) = ([start], against_level_one(Some(1)));
        let mut runs = [1, 2].map(|threads| Run::new(&starts, Settings { threads, ..settings }));
        for choice in 0..30 {
            runs.iter_mut().for_each(|run| _ = run.step(choice));
            assert_eq!(runs[0].out, runs[1].out);
            let state = runs[0].state(0);
            assert_eq!(state.teams()[state.turn().player().unwrap().index()], Team::new(1));
        }
    }
}

#[test]
fn the_caller_has_a_turn_even_where_the_opponent_would_win_at_once() {
    let run = Run::new(&[checkers("B:W6:B2")], against_level_one(Some(1)));
    assert_eq!(run.out.players, [0; GAMES]);
}

#[test]
fn a_copy_has_its_sources_deals_until_it_restarts() {
    let start = [Game::new(Kind::Jackaroo, None, None).unwrap()];
    let mut run = Run::new(&start, Settings { max_steps: Some(40), ..against_level_one(None) });
    let [first, second] = [0, 1].map(|game| run.game(game, Which::Current));
    let refused = run.games.copy_games(&[(0, 1), (0, 3)], run.out.outputs());
    assert_eq!((refused, &run.game(1, Which::Current)), (Err(LearnError::NoSuchGame(3)), &second));
    run.games.copy_games(&[(0, 1), (1, 2)], run.out.outputs()).unwrap();
    assert_eq!([1, 2].map(|game| run.game(game, Which::Current)), [first, second]);
    (0..40).for_each(|choice| _ = run.step(choice));
    assert_eq!(run.game(0, Which::Finished), run.game(1, Which::Finished));
    assert_ne!(run.game(0, Which::Current), run.game(1, Which::Current));
}

#[test]
fn the_starts_take_turns_and_must_be_alike() {
    let starts = ["B:W30:B1", "B:W30:B2"].map(checkers);
    let mut run = Run::new(&starts, Settings { max_steps: Some(1), ..Settings::default() });
    for expected in [[0, 1, 0], [1, 0, 1]] {
        let games = [0, 1, 2].map(|game| run.game(game, Which::Current));
        assert_eq!(games, expected.map(|start| starts[start].clone()));
        run.step(0);
    }
    let all = Vec::from_iter(games_after(0));
    for unlike in [&all[..0], &all[..2], &all[1..3]] {
        let refused = VectorEnv::new(unlike, 0..1, 0, Settings::default());
        assert_eq!(refused.err(), Some(LearnError::UnlikeStarts));
    }
}

#[test]
fn a_start_whose_deals_were_undone_is_dealt_anew() {
    let mut start = Game::new(Kind::Jackaroo, None, None).unwrap();
    start.playout(&mut SeededRandom::new(1), 40);
    (0..35).for_each(|_| _ = start.undo());
    let mut run = Run::new(&[start], against_level_one(None));
    (0..30).for_each(|choice| _ = run.step(choice));
    assert_eq!(run.game(0, Which::Current).position(), run.state(0).position());
}

#[test]
fn a_forfeit_loses_only_its_own_game() {
    let mut run =
        Run::new(&[checkers("W:W30:B1")], Settings { forfeits: true, ..Settings::default() });
    let legal = run.state(0).legal_actions()[0].into();
    assert!(run.games.step(&[legal, 128, legal], run.out.outputs()).is_err());
    run.games.step(&[legal, 127, legal], run.out.outputs()).unwrap();
    assert_eq!(run.out.terminated, [false, true, false]);
    assert_eq!(run.out.rewards, [0.0, 0.0, 0.0, -1.0, 0.0, 0.0]);
}
