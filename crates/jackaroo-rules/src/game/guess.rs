//! Guessing the hidden hands, among those that the players' discards allow.

use game_trait::{Player, Random, Viewer};

use super::view::View;
use crate::cards::{CardSet, Pile};
use crate::position::Position;

/// Only a stuck source of randomness, or a view that no game gave, runs out of these.
const MAX_TRIES: usize = 1 << 18;

/// A hand of which something is known: `size` cards out of `allowed`.
#[derive(Clone, Copy, Default)]
struct Want {
    allowed: CardSet,
    size: usize,
}

type Hands = [CardSet; 4];

impl View {
    /// Each arrangement of the unseen cards that fits is equally likely.
    pub(super) fn guess(&self, random: &mut (impl Random + ?Sized)) -> Position {
        let wants = self.wants();
        let narrowed = (0..MAX_TRIES).find_map(|_| try_to_draw(wants, random));
        let narrowed = narrowed.or_else(|| first_fit(wants)).unwrap_or_default();
        // However those hands fall, the others can be dealt in the same number of ways.
        let rest = self.stand_in.unseen_by(self.viewer);
        let mut pile = Pile::new(narrowed.into_iter().fold(rest, |rest, hand| rest - hand));
        self.stand_in.redealt(self.viewer, |player, _, count| match narrowed[player.index() % 4] {
            CardSet::EMPTY => pile.draw(count, random),
            hand => hand,
        })
    }

    /// Whether some deal of the unseen cards gives nobody a card that is ruled out.
    #[cfg(feature = "serde")]
    pub(crate) fn has_a_guess(&self) -> bool {
        can_serve(self.wants())
    }

    fn wants(&self) -> [Want; 4] {
        let unseen = self.stand_in.unseen_by(self.viewer);
        core::array::from_fn(|seat| {
            let player = Player::new(seat as u8);
            let allowed = unseen - self.ruled_out(player);
            let is_narrowed = allowed != unseen && self.viewer != Viewer::Player(player);
            Want { allowed, size: if is_narrowed { self.hand_size(player) } else { 0 } }
        })
    }
}

/// Draws the hands one after another, from the one with the least choice.
///
/// That alone would favour early hands which leave later ones few cards. So each card is picked
/// among as many places as there could at most be cards left for it, and an empty place fails the
/// try. Every set of hands then has the same chance.
fn try_to_draw(mut wants: [Want; 4], random: &mut (impl Random + ?Sized)) -> Option<Hands> {
    let (mut hands, mut taken, mut offered) = (Hands::default(), CardSet::EMPTY, CardSet::EMPTY);
    while let Some(seat) =
        (0..4).filter(|&seat| wants[seat].size > 0).min_by_key(|&seat| wants[seat].allowed.len())
    {
        let Want { allowed, size } = core::mem::take(&mut wants[seat]);
        offered |= allowed;
        let most = allowed.len().min(offered.len().saturating_sub(taken.len()));
        for drawn in 0..size {
            let card = (allowed - taken).iter().nth(random.below(most.saturating_sub(drawn)))?;
            hands[seat].insert(card);
            taken.insert(card);
        }
    }
    Some(hands)
}

/// Gives each hand the lowest cards that leave the others enough.
fn first_fit(mut wants: [Want; 4]) -> Option<Hands> {
    let mut hands = Hands::default();
    for seat in 0..4 {
        while wants[seat].size > 0 {
            wants[seat].size -= 1;
            let without =
                |card: CardSet| wants.map(|want| Want { allowed: want.allowed - card, ..want });
            let card = wants[seat].allowed.iter().find(|&card| can_serve(without(card.into())))?;
            wants = without(card.into());
            hands[seat].insert(card);
        }
    }
    Some(hands)
}

/// By Hall's theorem, all can be served if every group of hands is allowed as many cards as it needs.
fn can_serve(wants: [Want; 4]) -> bool {
    (0..1 << wants.len()).all(|group: usize| {
        let members = (0..4).filter(|seat| group >> seat & 1 != 0).map(|seat| wants[seat]);
        let all = members.fold(Want::default(), |all, want| Want {
            allowed: all.allowed | want.allowed,
            size: all.size + want.size,
        });
        all.allowed.len() >= all.size
    })
}
