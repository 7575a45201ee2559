//! Games between bots.

use checkers_rules::{Ballot, Game};
use cpu_time::ThreadTime;
use game_trait::{Observe, Outcome, Player, Random, SeededRandom, Team, Turn};

use crate::tally::Tally;
use crate::{Arguments, Report};
use common::bots::{self, BotKind};
use common::{BadArgument, bad_argument};

/// Bots can shuffle for ever under some house rules, and each move of theirs takes time.
const MAX_PLIES: u64 = 10_000;

#[derive(clap::Args)]
pub(crate) struct Lineup {
    /// A bot for each team, in place of random play. They take turns to start, on the same deals
    #[arg(long, value_name = "A,B[,C[,D]]", value_delimiter = ',')]
    bots: Vec<BotKind>,
    /// How many nodes `search`, `engine` and `rollouts` may try for each move [default: each bot's own]
    #[arg(long, value_name = "N", requires = "bots", value_parser = bots::budget())]
    budget: Option<u64>,
    /// Checkers: start from each three-move ballot in turn, twice, with colours swapped [default games: 312]
    #[arg(long, requires = "bots")]
    ballots: bool,
}

impl Lineup {
    pub(crate) fn is_given(&self) -> bool {
        !self.bots.is_empty()
    }

    fn check(&self, game: &str, teams: usize) -> Result<(), BadArgument> {
        let given = self.bots.len();
        let reason = format!("--bots takes one bot for each team: {game} has {teams}, not {given}");
        if given == teams { Ok(()) } else { Err(bad_argument(reason)) }
    }
}

/// Plays the match in each game that was asked for, and prints the results in the order of `--bots`.
pub(crate) fn play(arguments: &Arguments, table: jackaroo_rules::Rules) -> common::Result {
    let lineup = &arguments.lineup;
    let (checkers, jackaroo) = (
        arguments.game != Some(crate::Kind::Jackaroo),
        arguments.game != Some(crate::Kind::Checkers),
    );
    if jackaroo {
        lineup.check("this Jackaroo table", table.team_count())?;
        if lineup.ballots || lineup.bots.contains(&BotKind::Engine) {
            return Err(bad_argument(
                "--ballots is for `simulate checkers`, and `engine` for that or draughts",
            )
            .into());
        }
    }
    if checkers {
        lineup.check("checkers", 2)?;
        let captures = arguments.captures.unwrap_or_default();
        let rules = checkers_rules::Rules::TOURNAMENT.with_captures(captures);
        let ballots = Ballot::all().filter(|ballot| ballot.is_played());
        let starts = match lineup.ballots {
            true => ballots.map(|ballot| ballot.game(rules)).collect(),
            false => vec![Game::new(rules)],
        };
        let report = play_games(arguments, &starts, bots::on_a_board)?;
        arguments.print(&report.named("checkers", rules, &lineup.bots))?;
    }
    if jackaroo {
        // Only a game's views know what the discards have shown.
        let report = play_games(arguments, &[jackaroo_rules::Game::new(table)], bots::jackaroo)?;
        arguments.print(&report.named("jackaroo", table, &lineup.bots))?;
    }
    Ok(())
}

pub(crate) fn play_draughts(
    arguments: &Arguments,
    start: draughts_rules::Game,
) -> common::Result<Report> {
    let (lineup, rules) = (&arguments.lineup, start.rules());
    lineup.check("draughts", 2)?;
    if lineup.ballots {
        return Err(bad_argument("--ballots is for `simulate checkers`").into());
    }
    Ok(play_games(arguments, &[start], bots::on_a_board)?.named("draughts", rules, &lineup.bots))
}

fn play_games<G: Observe + Sync, Searched: Observe<View = G::View, Move = G::Move>>(
    arguments: &Arguments,
    starts: &[G],
    new_bot: fn(BotKind, Option<u64>, u64) -> bots::NewBot<Searched>,
) -> common::Result<Report> {
    let Lineup { bots: kinds, budget, ballots } = &arguments.lineup;
    let usual_games = if *ballots { 2 * starts.len() as u64 } else { 100 };
    let report =
        arguments.in_blocks(arguments.games.unwrap_or(usual_games), 1, |games, random| {
            let mut tally = Tally::default();
            for number in games {
                // Team 0 starts, so each game gives that team to the next bot.
                let shift = (number % kinds.len() as u64) as usize;
                let place_of = |team: Team| (team.index() + shift) % kinds.len();
                // The games of one rotation share a start and deals. The low streams seed the bots.
                let rotation = number / kinds.len() as u64;
                let start = &starts[(rotation % starts.len() as u64) as usize];
                let mut deals = random.with_stream(u64::MAX - rotation);
                let bots = kinds.iter().map(|&kind| new_bot(kind, *budget, random.next_u64()));
                let mut bots = bots.collect::<Result<Vec<_>, _>>()?;
                let (outcome, plies) = play_game(start.clone(), &mut deals, |player, view| {
                    let (place, started) = (place_of(start.team_of(player)), ThreadTime::now());
                    let mv = bots[place].choose(view);
                    tally.thinking[place].record(started.elapsed());
                    mv
                })?;
                let by_place = outcome.and_then(Outcome::winner).map(place_of);
                tally.record(
                    by_place.map(|place| Outcome::Win(Team::new(place as u8))).or(outcome),
                    plies,
                );
            }
            Ok(tally)
        })?;
    Ok(if kinds.len() == 2 { report.rated() } else { report })
}

/// Returns how the game came out, unless it was cut off, and how many moves it took.
fn play_game<G: Observe>(
    mut game: G,
    random: &mut SeededRandom,
    mut choose: impl FnMut(Player, &G::View) -> Option<G::Move>,
) -> common::Result<(Option<Outcome>, u64)> {
    let mut plies = 0;
    while plies < MAX_PLIES {
        match game.turn() {
            Turn::Player(player) => {
                game.play(choose(player, &game.view(player.into())).ok_or("a bot gave no move")?)?;
                plies += 1;
            }
            Turn::Chance => game.resolve(game.sample_chance(random).ok_or("no deal was drawn")?)?,
            Turn::Over(_) => break,
        }
    }
    Ok((game.turn().outcome(), plies))
}
