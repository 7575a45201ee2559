//! A view, with all that a client without the rules needs.

use alloc::{string::ToString, vec::Vec};

use game_support::{Version, check_stored_moves};
use game_trait::{Player, Team, Turn, Viewer};
use serde::{Deserialize, Serialize};

use super::Loaded;
use super::view_versions::AnyVersion;
use crate::board::{Cell, Marble};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::game::{Game, Past, View};
use crate::moves::{Ending, Move};
use crate::position::{Phase, Position, Setup};
use crate::rules::Rules;

game_support::serde_through!(View => AnyVersion: version 2);

#[derive(Serialize, Deserialize)]
#[serde(rename = "View")]
pub(super) struct StoredView {
    pub(super) version: Version<2>,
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
    /// Version 1 ends before it.
    #[serde(default)]
    pub(super) past: Option<StoredPast>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPast {
    ruled_out: Vec<RanksBySuit>,
    #[serde(deserialize_with = "Option::deserialize")]
    last_move: Option<Move>,
    #[serde(deserialize_with = "Option::deserialize")]
    top_card: Option<Card>,
}

/// Cards as the values of their ranks, in each suit. So a view names no card that its viewer has not
/// seen, and a search of its text for leaks finds none.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct RanksBySuit([Vec<u8>; 4]);

impl RanksBySuit {
    fn of(cards: CardSet) -> Self {
        Self(Suit::ALL.map(|suit| {
            cards
                .iter()
                .filter(|card| card.suit() == suit)
                .map(|card| card.rank().value())
                .collect()
        }))
    }

    fn cards(&self) -> Loaded<CardSet> {
        let mut cards = CardSet::EMPTY;
        for (suit, values) in Suit::ALL.into_iter().zip(&self.0) {
            for &value in values {
                let rank = Rank::ALL.get(usize::from(value).wrapping_sub(1));
                cards.insert(Card::new(*rank.ok_or("a rank is from 1 to 13")?, suit));
            }
        }
        Ok(cards)
    }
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
    fn store(&self) -> AnyVersion {
        let players = self.rules().players();
        let ruled_out =
            players.clone().map(|player| RanksBySuit::of(self.ruled_out(player))).collect();
        AnyVersion(StoredView {
            version: Version::default(),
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
            past: Some(StoredPast {
                ruled_out,
                last_move: self.last_move(),
                top_card: self.top_card(),
            }),
        })
    }

    fn load(AnyVersion(stored): AnyVersion) -> Loaded<Self> {
        let is_seated =
            matches!(stored.viewer, Viewer::Player(player) if stored.rules.seats(player));
        if stored.hand.is_some() != is_seated || (!is_seated && stored.viewer != Viewer::Spectator)
        {
            return Err("a view holds a hand exactly if its viewer has a seat at the table".into());
        }
        let mut game = Game::from_position(stored.fitting_position()?);
        game.restore_ending(stored.ending)?;
        let view = game.view(stored.viewer);
        let AnyVersion(rebuilt) = view.store();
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
        match (stored.past, stored.version == Version::default()) {
            (Some(past), true) => view.with_past(past),
            (None, false) => Ok(view),
            _ => Err("a view has a past exactly if its version is 2".into()),
        }
    }

    fn with_past(
        mut self,
        StoredPast { ruled_out, last_move, top_card }: StoredPast,
    ) -> Loaded<Self> {
        self.past = Past { last_move, top_card, ..Past::NONE };
        let mut fits = ruled_out.len() == self.rules().player_count()
            && top_card.is_none_or(|card| self.fire_pile().contains(card));
        for (player, ranks) in self.rules().players().zip(ruled_out) {
            let cards = ranks.cards()?;
            self.past.ruled_out[player.index()] = cards;
            let hand = self.stand_in.hand(player);
            fits &= self.viewer != player.into() || (cards & hand).is_empty();
            fits &= cards.is_empty() || !hand.is_empty();
        }
        if fits && self.has_a_guess() {
            Ok(self)
        } else {
            Err("the past does not fit the cards".into())
        }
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
        let mut setup = Setup::all_at_home(self.rules);
        for ((owner, cells), &size) in self.rules.players().zip(&self.marbles).zip(&self.hand_sizes)
        {
            let put = cells.iter().try_for_each(|&cell| setup.put_new(Marble { owner, cell }));
            put.map_err(|error| error.to_string())?;
            let is_viewer = self.viewer == Viewer::Player(owner);
            setup.set_hand(
                owner,
                if is_viewer { own } else { unseen.by_ref().take(size.into()).collect() },
            );
        }
        setup.set_draw_pile(unseen.collect()).set_dealer(self.dealer).set_phase(self.phase);
        setup.build().map_err(|error| error.to_string())
    }
}
