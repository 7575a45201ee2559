//! The dealing cycle, and the three ways to deal.

use jackaroo_rules::{
    Card, CardSet, Deal, DealError, Game, GameState, IllegalMove, Position, SeededRandom, Step,
};

use crate::common::{advance, cards, player, position, rules};

fn deal(text: &str) -> Deal {
    text.parse().unwrap()
}

fn first_deals(table: &str, seed: u64, count: usize) -> Vec<Deal> {
    // The moves draw on a generator of their own, since their order may change between releases.
    let (mut game, mut deals) = (Game::new(rules(table)), Vec::new());
    let (mut dealing, mut playing) = (SeededRandom::new(seed), SeededRandom::new(0));
    while deals.len() < count {
        deals.extend(game.deal(&mut dealing));
        advance(&mut game, &mut playing);
    }
    assert!(
        game.steps()
            .filter(|step| matches!(step, Step::Deal(_)))
            .eq(deals.iter().copied().map(Step::Deal))
    );
    deals
}

#[test]
fn each_table_has_its_rounds() {
    for (table, sizes) in
        [("4n", &[4, 4, 5, 4][..]), ("3n", &[4, 4, 4, 5, 4]), ("2n", &[5, 5, 5, 5, 6, 5])]
    {
        let deals = first_deals(table, 1, sizes.len());
        assert_eq!(deals.iter().map(|deal| deal.hands()[0].len()).collect::<Vec<_>>(), sizes);
    }
}

#[test]
fn a_seeds_deals_are_pinned() {
    let deals =
        [("4n", 4), ("3c", 2), ("2n", 1)].map(|(table, count)| first_deals(table, 7, count));
    let found: Vec<String> = deals.concat().iter().map(Deal::to_string).collect();
    let pinned = [
        "AS4D6CTC/3S4C5S5D/7H7DJSJC/2C6DTSQH",
        "AD2D4H9D/2S2H3CKH/AH5C8DTD/3D5H8SQS",
        "6S6H8CTHKS/AC3H4S9H9C/7S7CJDQDKD/8H9SJHQCKC",
        "2S7C9SKS/2C6CQDQC/6S8HTHTD/4D5H5CKC",
        "AS4D6CTC/3S4C5S5D/7H7DJSJC",
        "3H6D8CKS/AD2D4S9S/2S2H3DQH",
        "AS4D5D6CTC/3S4C5S7DJS",
    ];
    assert_eq!(found, pinned);
}

#[test]
fn a_deck_is_dealt_one_card_at_a_time_from_the_dealers_left() {
    let deck: Vec<Card> = CardSet::ALL.iter().collect();
    let mut start = position("3n -/-/- -/-/- * 0 -");
    assert_eq!(start.deal_from_deck(&deck[..12]), Ok(deal("AD2H3S3C/ASAC2D3H/AH2S2C3D")));
    assert_eq!((start.turn().player(), start.draw_pile().len()), (Some(player(1)), 40));
}

#[test]
fn the_spare_card_of_three_players_is_burned_in_the_last_deal() {
    let mut last = position("3n -/-/- -/-/- ASAHADAC2S2H2D2C3S3H3D3C4S4H4D4C 2 -");
    last.deal_from_deck(&CardSet::ALL.iter().collect::<Vec<_>>()).unwrap();
    assert!(last.draw_pile().is_empty() && (cards("4C") - last.fire_pile()).is_empty());
}

#[test]
fn hands_that_are_no_deal() {
    for (text, message) in [
        ("AS", "a deal is 2 to 4 hands of one size, and not empty"),
        ("-/-", "a deal is 2 to 4 hands of one size, and not empty"),
        ("AS/2S3S", "a deal is 2 to 4 hands of one size, and not empty"),
        ("AS/2S/3S/4S/5S", "a deal is 2 to 4 hands of one size, and not empty"),
        ("AS3S/2SAS", "the card AS comes twice"),
        ("AS/2S2S", "the card 2S is listed twice"),
    ] {
        assert_eq!(text.parse::<Deal>().unwrap_err().to_string(), message);
    }
    assert_eq!(Deal::new(&["AS", "2S", "3S", "4S", "5S"].map(cards)), Err(DealError::NotHands));
    assert_eq!(
        format!("{:?}", Deal::new(&["KSAS", "2S3S"].map(cards)).unwrap()),
        "Deal(ASKS/2S3S)"
    );
}

#[test]
fn a_deal_that_does_not_fit_changes_nothing() {
    let due = "2n -/- -/- ASAHADAC2S2H2D2C3S3H3D3C 1 -";
    for (start, hands, message) in [
        ("2n -/- AS/2S - 1 0", "3S/4S", "no deal is due: cards are still held"),
        ("2n s1,s2,s3,s4/- -/- * 1 -", "3S/4S", "the game is over"),
        (due, "AS/2S/3S", "the deal has 3 hands for 2 players"),
        (due, "AS2H/AH2D", "this round deals 6 cards each, not 2"),
        (due, "ASAHADAC2S2H/2D2C3S3H3DKC", "the card KC is not in the draw pile"),
    ] {
        let mut game = Game::from_position(position(start));
        let error = game.deal_hands(deal(hands)).unwrap_err();
        assert_eq!(error.to_string(), message);
        assert_eq!(game.resolve(deal(hands)), Err(IllegalMove::Deal(error)));
        assert_eq!(game, Game::from_position(position(start)));
    }
    let (mut start, deck) = (position(due), CardSet::ALL.iter().collect::<Vec<_>>());
    let short = "the deck has 11 cards of the draw pile, and this round needs 12";
    assert_eq!(start.deal_from_deck(&deck[1..]).unwrap_err().to_string(), short);
    assert_eq!(start.deal_from_deck(&deck.repeat(2)), Err(DealError::CardTwice(deck[0])));
    assert_eq!(start, position(due));

    let mut mid_round = Position::default();
    mid_round.deal_from_deck(&deck).unwrap();
    assert_eq!(mid_round.deal(&mut SeededRandom::new(1)), Err(DealError::NotDue));
}

#[test]
fn a_game_loaded_with_its_seed_deals_on_where_it_was() {
    for table in ["4n", "3c", "2n+fold+deal=6-2"] {
        let (mut game, mut random) = (Game::new(table.parse().unwrap()), SeededRandom::new(7));
        while game.ply() < 130 && game.outcome().is_none() {
            _ = game.deal(&mut random);
            game.play(game.legal_moves()[0]).unwrap();
            assert_eq!(game.resume_dealing(SeededRandom::new(7)), random, "{table}");
        }
        (0..40).for_each(|_| _ = game.undo());
        assert_eq!(game.resume_dealing(SeededRandom::new(7)), random, "{table}");
        assert_eq!(game.resume_dealing(SeededRandom::new(8)), SeededRandom::new(8), "{table}");
    }
}

#[test]
fn deals_from_elsewhere_take_no_draws_when_a_game_is_resumed() {
    let (mut game, mut random) = (Game::new("2n".parse().unwrap()), SeededRandom::new(7));
    game.deal_hands("AS2S3S4S5S/AH2H3H4H5H".parse().unwrap()).unwrap();
    while game.ply() < 25 {
        _ = game.deal(&mut random);
        game.play(game.legal_moves()[0]).unwrap();
    }
    assert_eq!(game.resume_dealing(SeededRandom::new(7)), random);
}
