//! The laws of [`Learn`].

use alloc::{vec, vec::Vec};
use core::fmt::Debug;

use super::{Conformance, Law, Violation, ensure, rules::players, secrecy::viewers};
use crate::learn::{ActionId, Learn};
use crate::{GameState, Observe, SeededRandom, Turn, Viewer};

/// A move that is not whole after this many actions is taken to be endless.
const MAX_ACTIONS_IN_A_MOVE: usize = 64;

type MoveOf<E> = <<E as Learn>::Game as GameState>::Move;

impl Conformance {
    /// Plays an episode beside each game from `start`, and checks the laws of [`Learn`].
    ///
    /// It shows that an observation tells no more than a view. That a view keeps the secrets is for
    /// [`check_secrecy`](Self::check_secrecy) to show.
    ///
    /// # Errors
    /// The first law found broken.
    pub fn check_learning<E>(&self, start: &E::Game) -> Result<(), Violation>
    where
        E: Learn<Game: Debug>,
    {
        let mut random = SeededRandom::new(self.seed);
        let layout = E::from_game(start).layout();
        for _ in 0..self.games {
            let (mut game, mut episode) = (start.clone(), E::from_game(start));
            for _ in 0..=self.max_steps {
                let now = episode.layout();
                ensure!(now == layout, Law::EpisodeFollowsGame, game, "the layout became {now:?}");
                check_seats(&game, &episode)?;
                check_observations(&game, &episode, &[])?;
                check_actions(&game, &episode)?;
                if let Some(mv) = game.random_move(&mut random) {
                    play(&mut game, &mut episode, mv)?;
                } else if game.turn() == Turn::Chance {
                    episode.resolve_chance(&mut random.clone());
                    while game.turn() == Turn::Chance
                        && let Some(chance) = game.sample_chance(&mut random)
                    {
                        let answer = game.resolve(chance);
                        ensure!(answer.is_ok(), Law::ChanceFitsTurn, game, "it gave {answer:?}");
                    }
                } else {
                    break;
                }
            }
        }
        Ok(())
    }
}

fn check_seats<E: Learn<Game: Debug>>(game: &E::Game, episode: &E) -> Result<(), Violation> {
    let turn = episode.turn();
    ensure!(turn == game.turn(), Law::EpisodeFollowsGame, game, "in the episode, {turn}");
    let same = episode.player_count() == game.player_count()
        && episode.team_count() == game.team_count()
        && players(game).all(|player| episode.team_of(player) == game.team_of(player));
    ensure!(same, Law::EpisodeFollowsGame, game, "the episode has other seats or teams");
    Ok(())
}

/// What `viewer` is given, in slices that held `stale` entries.
fn observed(episode: &impl Learn, viewer: Viewer, stale: bool) -> Option<(Vec<u8>, Vec<bool>)> {
    let layout = episode.layout();
    let mut observation = vec![stale.into(); layout.observation_len()];
    let mut mask = vec![stale; layout.action_count()];
    episode.observe(viewer, &mut observation, &mut mask).ok()?;
    Some((observation, mask))
}

/// `episode` is `game` after the actions `under_way`.
fn check_observations<E: Learn<Game: Debug>>(
    game: &E::Game,
    episode: &E,
    under_way: &[ActionId],
) -> Result<(), Violation> {
    for viewer in viewers(game) {
        let mut guess = E::from_view(&game.view(viewer));
        // Only the mover is sure to know enough to repeat the actions.
        if under_way.iter().all(|&action| guess.act(action).is_ok()) {
            let (seen, guessed) =
                (observed(episode, viewer, true), observed(&guess, viewer, false));
            let fits = seen == guessed
                && seen
                    .as_ref()
                    .is_some_and(|(entries, _)| entries.iter().all(|&entry| entry <= 1));
            ensure!(
                fits,
                Law::ObservationFitsView,
                game,
                "after {under_way:?}, {viewer:?} gets {seen:?}, and from the view {guessed:?}"
            );
        }
    }
    Ok(())
}

fn check_actions<E: Learn<Game: Debug>>(game: &E::Game, episode: &E) -> Result<(), Violation> {
    let mut reached = Vec::new();
    explore(game, episode, &mut Vec::new(), &mut reached)?;
    let legal = game.legal_moves();
    let stray = reached.iter().find(|mv| !legal.contains(mv));
    ensure!(stray.is_none(), Law::ActionsReachTheMoves, game, "{stray:?} is reached, not listed");
    let missed = legal.iter().find(|mv| !reached.contains(mv));
    ensure!(missed.is_none(), Law::ActionsReachTheMoves, game, "{missed:?} is listed, not reached");
    legal.iter().try_for_each(|&mv| act_out(game, &mut episode.clone(), mv, |_, _| Ok(())))
}

/// Adds to `reached` each move that the masks allow after the actions `under_way`.
fn explore<E: Learn<Game: Debug>>(
    game: &E::Game,
    episode: &E,
    under_way: &mut Vec<ActionId>,
    reached: &mut Vec<MoveOf<E>>,
) -> Result<(), Violation> {
    const LAW: Law = Law::ActionsReachTheMoves;
    let mut mask = vec![true; episode.layout().action_count()];
    episode.write_mask(&mut mask);
    let goes_on = mask.contains(&true) && episode.turn() == game.turn();
    let is_sound = under_way.is_empty() || (goes_on && under_way.len() < MAX_ACTIONS_IN_A_MOVE);
    ensure!(is_sound, LAW, game, "{under_way:?} leads to no move");

    // The first number past the mask must be refused too.
    let mut refusing = episode.clone();
    for (action, &allowed) in (0..=u16::MAX).map(ActionId::new).zip(mask.iter().chain([&false])) {
        let agrees =
            episode.is_legal(action) == allowed && (allowed || refusing.act(action).is_err());
        ensure!(
            agrees,
            LAW,
            game,
            "after {under_way:?}, the mask alone has {allowed} for {action}"
        );
        if allowed {
            let mut next = episode.clone();
            let answer = next.act(action);
            ensure!(answer.is_ok(), LAW, game, "after {under_way:?}, {action} gave {answer:?}");
            under_way.push(action);
            match answer {
                Ok(Some(mv)) => reached.push(mv),
                _ => explore(game, &next, under_way, reached)?,
            }
            under_way.pop();
        }
    }
    Ok(())
}

/// Makes `mv` by the actions that `action_toward` gives, and calls `on_the_way` between them.
fn act_out<E: Learn<Game: Debug>>(
    game: &E::Game,
    episode: &mut E,
    mv: MoveOf<E>,
    on_the_way: impl Fn(&E, &[ActionId]) -> Result<(), Violation>,
) -> Result<(), Violation> {
    let mut actions = Vec::new();
    loop {
        let action = episode.action_toward(mv);
        actions.extend(action);
        match action.map(|action| episode.act(action)) {
            Some(Ok(None)) if actions.len() < MAX_ACTIONS_IN_A_MOVE => {
                on_the_way(episode, &actions)?
            }
            answer => {
                let made = answer == Some(Ok(Some(mv)));
                ensure!(
                    made,
                    Law::ActionsReachTheMoves,
                    game,
                    "{actions:?} for {mv:?} gave {answer:?}"
                );
                return Ok(());
            }
        }
    }
}

fn play<E: Learn<Game: Debug>>(
    game: &mut E::Game,
    episode: &mut E,
    mv: MoveOf<E>,
) -> Result<(), Violation> {
    act_out(game, episode, mv, |episode, actions| check_observations(game, episode, actions))?;
    game.play_unchecked(mv);
    Ok(())
}
