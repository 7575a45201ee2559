//! Arbitrary valid positions, with the marbles bunched where the rules are hardest.

use jackaroo_rules::{
    Card, CardSet, Cell, Marble, Phase, Position, Random, Rank, Rules, SeededRandom, Setup, Suit,
};

use crate::common::{pick, player, shuffled};

pub(crate) fn crowded(rules: Rules, random: &mut SeededRandom) -> Position {
    loop {
        let mut setup = Setup::new(rules);
        place_marbles(&mut setup, rules, random);
        deal_last_round(&mut setup, rules, random);
        if let Ok(position) = setup.build() {
            return position;
        }
    }
}

/// Around one base, and each colour around its own, with any number already safe.
fn place_marbles(setup: &mut Setup, rules: Rules, random: &mut SeededRandom) {
    let track: Vec<Cell> = rules.track().collect();
    let base = |owner| track.iter().position(|&cell| Some(cell) == rules.base(owner)).unwrap();
    let (busy, reach) = (player(random.below(rules.player_count()) as u8), 3 + random.below(14));
    for owner in rules.players() {
        let settled = pick(&[0, 0, 0, 1, 2, 3, 3, 4], random);
        for nth in 0..4 {
            let near = |centre: usize, offset| {
                track[(centre + track.len() + offset - reach) % track.len()]
            };
            let cell = match random.below(10) {
                _ if nth < settled => Cell::SAFE_ZONE[3 - nth],
                0 => continue,
                1 => pick(&Cell::SAFE_ZONE, random),
                2 => pick(&track, random),
                3..6 => near(base(owner), random.below(reach + 2)),
                _ => near(base(busy), random.below(2 * reach)),
            };
            setup.put(Marble { owner, cell });
        }
    }
}

/// The mover's hand leans towards the cards with the most rules.
fn deal_last_round(setup: &mut Setup, rules: Rules, random: &mut SeededRandom) {
    use Rank::*;
    let (count, size) = (rules.player_count(), 1 + random.below(5));
    let (dealer, played) = (random.below(count), random.below(count));
    let seat = |nth: usize| player(((dealer + 1 + nth) % count) as u8);
    let mut hand = CardSet::EMPTY;
    while hand.len() < size {
        let ranks = pick(&[&Rank::ALL[..], &[Four, Five, Seven, Seven, Jack, King]], random);
        hand.insert(Card::new(pick(ranks, random), pick(&Suit::ALL, random)));
    }
    let mut rest = shuffled(!hand, random).into_iter();
    for nth in 0..count {
        setup.set_hand(seat(nth), rest.by_ref().take(size - usize::from(nth < played)).collect());
    }
    if random.below(4) == 0 {
        // Valid only if that player may have folded.
        setup.set_hand(seat(random.below(count)), CardSet::EMPTY);
    }
    let phase = if random.below(12) == 0 { Phase::Burn } else { Phase::Play };
    setup.set_hand(seat(played), hand).set_phase(phase(seat(played)));
    setup.set_dealer(player(dealer as u8)).set_draw_pile(CardSet::EMPTY);
}
