//! The `serde` forms. Everything is stored as its text, and loaded through the same validation.

use alloc::{boxed::Box, format, vec::Vec};
use core::error::Error;

use game_support::{Version, check_stored_moves};
use game_trait::{Player, Team, Turn, Viewer};
use serde::{Deserialize, Serialize};

use crate::{
    Card, CardSet, Cell, Deal, Ending, Game, HouseRule, Marble, Move, ParseCardError, Path, Phase,
    Position, Rules, Setup, Step, View,
};

type Loaded<T> = Result<T, Box<dyn Error>>;

game_support::serde_as_text! {
    Rules => "a Jackaroo table, such as \"4n\"",
    HouseRule => "a house rule, such as \"track=72\"",
    Card => "a card, such as \"7S\"",
    Cell => "a cell, such as \"12\" or \"s1\"",
    Move => "a Jackaroo move, such as \"AS out\"",
    Deal => "a deal: the hands, joined by \"/\"",
    Position => "a Jackaroo position, such as \"4n -/-/-/- -/-/-/- * 3 -\"",
}

game_support::serde_through! {
    CardSet => Vec<Card>,
    Path => Vec<Cell>,
    Game => StoredGame,
    View => StoredView,
}

impl CardSet {
    fn store(&self) -> Vec<Card> {
        self.iter().collect()
    }

    fn load(cards: Vec<Card>) -> Result<Self, ParseCardError> {
        Self::distinct(cards).map_err(ParseCardError::Twice)
    }
}

impl Path {
    fn store(&self) -> Vec<Cell> {
        self.to_vec()
    }

    fn load(cells: Vec<Cell>) -> Loaded<Self> {
        if !(2..=Self::LONGEST).contains(&cells.len()) {
            return Err(format!("a path has 2 to {} cells", Self::LONGEST).into());
        }
        Ok(Self::new(cells.len() as u8 - 1, |step| cells[usize::from(step)]))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct StoredGame {
    version: Version<1>,
    start: Position,
    steps: Vec<Step>,
    /// Deals that were undone, from the one that comes next.
    set_aside: Vec<Deal>,
    /// Spares a client the replay, and shows up a list of steps that was edited or cut.
    position: Position,
    #[serde(deserialize_with = "Option::deserialize")]
    ending: Option<Ending>,
}

impl Game {
    fn store(&self) -> StoredGame {
        StoredGame {
            version: Version,
            start: *self.start(),
            steps: self.steps().collect(),
            set_aside: self.deals_set_aside().collect(),
            position: *self.position(),
            ending: self.ending(),
        }
    }

    fn load(stored: StoredGame) -> Loaded<Self> {
        let mut game = Self::from_position(stored.start);
        for (number, step) in (1_u64..).zip(stored.steps) {
            let taken = match step {
                Step::Deal(deal) => game.deal_hands(deal).map_err(Into::into),
                Step::Move(mv) => game.play(mv),
            };
            taken.map_err(|error| format!("step {number} is illegal: {error}"))?;
        }
        if *game.position() != stored.position {
            return Err("the steps do not lead to the stored position".into());
        }
        game.set_deals_aside(&stored.set_aside)
            .map_err(|error| format!("a deal set aside does not fit: {error}"))?;
        game.restore_ending(stored.ending)?;
        Ok(game)
    }

    fn restore_ending(&mut self, ending: Option<Ending>) -> Loaded<()> {
        if let (Some(declared), None) = (ending, self.ending()) {
            self.declare(declared)?;
        }
        if self.ending() == ending {
            Ok(())
        } else {
            Err("the stored ending does not fit the position".into())
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "View")]
struct StoredView {
    version: Version<1>,
    rules: Rules,
    layout: Layout,
    viewer: Viewer,
    marbles: Vec<Vec<Cell>>,
    #[serde(deserialize_with = "Option::deserialize")]
    hand: Option<CardSet>,
    hand_sizes: Vec<u8>,
    draw_pile_size: u8,
    fire_pile: CardSet,
    dealer: Player,
    phase: Phase,
    turn: Turn,
    #[serde(deserialize_with = "Option::deserialize")]
    ending: Option<Ending>,
    /// For a client without the rules. A loaded view works its moves out again.
    legal_moves: Vec<Move>,
}

/// What the rules imply, so that a client can draw the table without reading them.
#[derive(PartialEq, Serialize, Deserialize)]
struct Layout {
    track_length: u8,
    teams: Vec<Team>,
    bases: Vec<Cell>,
    branches: Vec<Cell>,
}

impl Layout {
    fn of(rules: Rules) -> Self {
        Self {
            track_length: rules.track.length,
            teams: rules.players().map(|player| rules.team_of(player)).collect(),
            bases: rules.players().filter_map(|player| rules.base(player)).collect(),
            branches: rules.players().filter_map(|player| rules.branch(player)).collect(),
        }
    }
}

impl View {
    fn store(&self) -> StoredView {
        let players = self.rules().players();
        StoredView {
            version: Version,
            rules: self.rules(),
            layout: Layout::of(self.rules()),
            viewer: self.viewer(),
            marbles: players.clone().map(|player| self.marbles(player).collect()).collect(),
            hand: self.hand(),
            hand_sizes: players.map(|player| self.hand_size(player) as u8).collect(),
            draw_pile_size: self.draw_pile_size() as u8,
            fire_pile: self.fire_pile(),
            dealer: self.dealer(),
            phase: self.phase(),
            turn: self.turn(),
            ending: self.ending(),
            legal_moves: self.legal_moves().to_vec(),
        }
    }

    fn load(stored: StoredView) -> Loaded<Self> {
        let is_seated =
            matches!(stored.viewer, Viewer::Player(player) if stored.rules.seats(player));
        if stored.hand.is_some() != is_seated || (!is_seated && stored.viewer != Viewer::Spectator)
        {
            return Err("a view holds a hand exactly if its viewer has a seat at the table".into());
        }
        let mut game = Game::from_position(stored.fitting_position()?);
        game.restore_ending(stored.ending)?;
        let view = game.view(stored.viewer);
        let rebuilt = view.store();
        if (&rebuilt.hand_sizes, rebuilt.draw_pile_size, rebuilt.fire_pile)
            != (&stored.hand_sizes, stored.draw_pile_size, stored.fire_pile)
        {
            return Err("the hands and the piles do not make one deck".into());
        }
        if rebuilt.layout != stored.layout {
            return Err("the stored layout is not that of the rules".into());
        }
        if rebuilt.turn != stored.turn {
            return Err("the stored turn does not fit the view".into());
        }
        check_stored_moves(&stored.legal_moves, &rebuilt.legal_moves)?;
        Ok(view)
    }
}

impl StoredView {
    /// A valid position, made by filling the hidden places with the unseen cards.
    fn fitting_position(&self) -> Loaded<Position> {
        if [self.marbles.len(), self.hand_sizes.len()] != [self.rules.player_count(); 2] {
            return Err("a view has marbles and a hand size for each player".into());
        }
        let own = self.hand.unwrap_or_default();
        let mut unseen = (!self.fire_pile - own).iter();
        let mut setup = Setup::new(self.rules);
        for ((owner, cells), &size) in self.rules.players().zip(&self.marbles).zip(&self.hand_sizes)
        {
            cells.iter().try_for_each(|&cell| setup.put_new(Marble { owner, cell }))?;
            let is_viewer = self.viewer == Viewer::Player(owner);
            setup.set_hand(
                owner,
                if is_viewer { own } else { unseen.by_ref().take(size.into()).collect() },
            );
        }
        Ok(setup
            .set_draw_pile(unseen.collect())
            .set_dealer(self.dealer)
            .set_phase(self.phase)
            .build()?)
    }
}
