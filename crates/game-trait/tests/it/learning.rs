//! The kit's check of an episode, and the two environments.

use game_trait::conformance::{Conformance, Law};
use game_trait::learn::{
    ActionId, Env, Layout, Learn, LearnError, MAX_ENVS, Outputs, VectorEnv, Which,
};
use game_trait::{Player, SeededRandom, Team, Turn, Viewer};

use crate::duel::{Duel, GOAL};
use crate::duel_episode::{COUNT, DuelEpisode, SLIP, STOP, Slip};

/// Player 0 adds 3, player 1 adds 3, and player 0 wins with 1.
const WIN: [ActionId; 10] = [COUNT, COUNT, COUNT, STOP, COUNT, COUNT, COUNT, STOP, COUNT, STOP];

fn duels(count: usize) -> VectorEnv<DuelEpisode> {
    VectorEnv::new(DuelEpisode::default(), count, 1).unwrap()
}

fn episodes(games: &VectorEnv<DuelEpisode>) -> Vec<DuelEpisode> {
    (0..games.num_envs()).map(|game| *games.episode(game, Which::Current).unwrap().0).collect()
}

#[test]
fn a_sound_episode_passes_and_each_slip_breaks_its_law() {
    use {Law::*, Slip::*};
    let check = || Conformance::new().check_learning::<DuelEpisode>(&Duel::default());
    assert_eq!(check(), Ok(()));
    let cases = [
        (MissesAMove, ActionsReachTheMoves, "listed, not reached"),
        (ReachesAnIllegalMove, ActionsReachTheMoves, "reached, not listed"),
        (LeadsToADeadEnd, ActionsReachTheMoves, "leads to no move"),
        (CountsForEver, ActionsReachTheMoves, "leads to no move"),
        (MasksALegalAction, ActionsReachTheMoves, "the mask alone has false for action 1"),
        (AllowsAnActionPastTheMask, ActionsReachTheMoves, "the mask alone has false for action 2"),
        (PointsToAnotherMove, ActionsReachTheMoves, "for 2 gave Some(Ok(Some(1)))"),
        (DrawsAWonGame, EpisodeFollowsGame, "the game is over (draw)"),
        (HasAThirdPlayer, EpisodeFollowsGame, "other seats"),
        (ChangesItsLayout, EpisodeFollowsGame, "the layout became"),
        (ShowsTheSecret, ObservationFitsView, "after [], Player(Player(0))"),
        (ShowsTheSecretDuringAMove, ObservationFitsView, "after [ActionId(0)]"),
        (LeavesAnEntryUnwritten, ObservationFitsView, "from the view"),
        (WritesATwo, ObservationFitsView, "2"),
    ];
    for (slip, law, detail) in cases {
        SLIP.set(Some(slip));
        let violation = check().expect_err(&format!("{slip:?}"));
        SLIP.set(None);
        assert_eq!(violation.law(), law, "{slip:?}: {violation}");
        assert!(violation.to_string().contains(detail), "{slip:?}: {violation}");
    }
}

#[test]
fn one_episode_plays_to_its_end_and_waits_for_a_reset() {
    let mut env = Env::new(DuelEpisode::default(), SeededRandom::new(1));
    assert_eq!(env.step(STOP), Err(LearnError::IllegalAction { game: None, action: 1 }));
    let steps = WIN.map(|action| env.step(action).unwrap());
    assert_eq!(Vec::from_iter(steps.iter().filter_map(|step| step.played)), [3, 3, 1]);
    assert_eq!(steps.iter().position(|step| step.terminated || step.truncated), Some(9));
    assert_eq!([0, 1].map(|team| env.reward(Team::new(team))), [1.0, -1.0]);
    assert_eq!((env.step(COUNT), env.steps()), (Err(LearnError::EpisodeOver), 10));
    env.reset();
    assert_eq!((env.steps(), env.reward(Team::new(0))), (0, 0.0));
    assert!(env.step(COUNT).is_ok());
}

#[test]
fn an_episode_is_truncated_only_if_it_has_not_ended() {
    for (max_steps, truncated) in [(0, true), (9, true), (10, false)] {
        let mut env =
            Env::new(DuelEpisode::default(), SeededRandom::new(1)).with_max_steps(max_steps);
        let last = WIN.iter().map_while(|&action| env.step(action).ok()).last().unwrap();
        assert_eq!((last.truncated, last.terminated), (truncated, !truncated));
        assert_eq!(env.steps(), max_steps.max(1));
    }
}

#[test]
fn only_the_mover_gets_a_mask_and_only_in_slices_that_fit() {
    let episode = DuelEpisode::from_game(&Duel::ROLLED);
    let mut mask = [true; 2];
    for (viewer, legal) in [(Player::new(0).into(), true), (Viewer::Spectator, false)] {
        episode.observe(viewer, &mut [0; 13], &mut mask).unwrap();
        assert_eq!(mask, [legal, false]);
    }
    let refusal = |observation: &mut [u8], mask: &mut [bool]| {
        episode.observe(Viewer::Spectator, observation, mask).unwrap_err().to_string()
    };
    assert_eq!(refusal(&mut [0; 14], &mut mask), "`observation` must have 13 entries, but has 14");
    assert_eq!(refusal(&mut [0; 13], &mut []), "`mask` must have 2 entries, but has 0");
}

#[test]
fn the_provided_mask_asks_about_each_action() {
    #[derive(Clone)]
    struct OddActions;
    impl Learn for OddActions {
        type Game = Duel;
        fn from_game(_: &Duel) -> Self {
            Self
        }
        fn layout(&self) -> Layout {
            Layout::flat(7, 4, 1)
        }
        fn player_count(&self) -> usize {
            1
        }
        fn turn(&self) -> Turn {
            Turn::Player(Player::new(0))
        }
        fn is_legal(&self, action: ActionId) -> bool {
            action.index() % 2 == 1
        }
        fn act_unchecked(&mut self, _: ActionId) -> Option<u8> {
            None
        }
        fn action_toward(&self, _: u8) -> Option<ActionId> {
            None
        }
        fn write_observation(&self, _: Viewer, _: &mut [u8]) {}
    }
    let mut mask = [true, true, false, false];
    OddActions.observe(Player::new(0).into(), &mut [0], &mut mask).unwrap();
    assert_eq!(mask, [false, true, false, true]);
    assert_eq!(OddActions.layout().version(), 7);
}

#[test]
fn a_finished_game_pays_its_rewards_once_and_restarts() {
    let mut games = duels(2).with_max_steps(10);
    assert_eq!((games.num_envs(), games.team_count()), (2, 2));
    let mut out = games.buffers();
    for (action, slowly) in WIN.into_iter().zip([COUNT, STOP].repeat(5)) {
        assert_eq!(out.rewards, [0.0; 4]);
        games.step(&[slowly, action], out.outputs()).unwrap();
    }
    assert_eq!((&out.terminated, &out.truncated), (&vec![false, true], &vec![true, false]));
    assert_eq!(out.rewards, [0.0, 0.0, 1.0, -1.0]);
    assert_eq!((&out.players, &out.observations), (&vec![0, 0], &vec![0; 26]));
    assert_eq!(out.masks, [true, false, true, false]);

    let mut restarted = out.clone();
    games.clone().reset(restarted.outputs()).unwrap();
    games.step(&[COUNT; 2], out.outputs()).unwrap();
    for out in [&out, &restarted] {
        assert_eq!(out.rewards, [0.0; 4]);
        assert_eq!([&out.terminated, &out.truncated], [&[false; 2]; 2]);
    }
    games.step(&[COUNT, STOP], out.outputs()).unwrap();
    assert_eq!(out.players, [0, 1]);
    assert_eq!(out.observations[20..].iter().sum::<u8>(), 1, "player 1 sees the die");
}

#[test]
fn an_illegal_action_names_its_game_and_changes_nothing() {
    let mut games = duels(3).with_threads(2);
    let mut out = games.buffers();
    games.reset(out.outputs()).unwrap();
    let before = (episodes(&games), out.clone());
    for action in [1, 2, -1, 1 << 16, i64::MIN] {
        let error = games.step(&[0, 0, action], out.outputs()).unwrap_err();
        let message = format!("action {action} is illegal in game 2: its mask does not allow it");
        assert_eq!(error.to_string(), message);
        assert_eq!((episodes(&games), out.clone()), before);
    }
}

#[test]
fn each_slice_of_the_wrong_length_is_named() {
    let mut games = duels(2);
    let (before, mut out) = (episodes(&games), games.buffers());
    let wrong = |slice, expected| Err(LearnError::WrongLength { slice, expected, found: 0 });
    assert_eq!(games.step::<u8>(&[], out.outputs()), wrong("actions", 2));
    macro_rules! assert_refused {
        ($($field:ident: $len:expr),+) => {$(
            let refusal = wrong(stringify!($field), $len);
            assert_eq!(games.step(&[COUNT; 2], Outputs { $field: &mut [], ..out.outputs() }), refusal);
            assert_eq!(games.reset(Outputs { $field: &mut [], ..out.outputs() }), refusal);
        )+};
    }
    assert_refused!(observations: 26, masks: 4, players: 2, rewards: 4, terminated: 2, truncated: 2);
    assert_eq!(episodes(&games), before);
}

#[test]
fn there_must_be_games_to_play() {
    let refusal =
        |duel, count| VectorEnv::new(DuelEpisode::from_game(&duel), count, 0).unwrap_err();
    assert_eq!(refusal(Duel::ROLLED, 0).to_string(), "there must be 1 to 1048576 games, not 0");
    assert_eq!(refusal(Duel::ROLLED, MAX_ENVS + 1), LearnError::EnvCount(MAX_ENVS as u64 + 1));
    assert_eq!(refusal(Duel { total: GOAL, ..Duel::ROLLED }, 1), LearnError::EpisodeOver);
}
