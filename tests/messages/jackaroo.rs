//! Every refusal, event, card and house rule of Jackaroo.

use jackaroo_rules::game_trait::StopError;
use jackaroo_rules::messages::{Localize, Messages};
use jackaroo_rules::{
    Card, CardSet, Cell, Deal, DealError, Ending, Event, Game, GameState, HouseOption, HouseRule,
    IllegalMove, Move, Outcome, PlayAsError, Player, Position, Random, Rules, SeededRandom, Stage,
    Team, Turn, Viewer,
};

use crate::{assert_all_translated, assert_translated, visible};

fn parsed<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

fn texts(value: impl Localize) -> [String; 3] {
    ["ar", "en", "fr"].map(|language| Messages::new(language).unwrap().text(&value))
}

#[test]
fn every_refused_move_is_translated() {
    use IllegalMove::*;
    let (card, from, other): (Card, Cell, Cell) = (parsed("QS"), parsed("14"), parsed("s2"));
    let plain =
        [GameOver, DealDue, BurnDue, FoldDue, NoFolding, NothingToBurn, HomeEmpty, SplitEndsGame];
    assert_all_translated!(Messages, plain);
    assert_all_translated!(Messages, [CardNotHeld(card), PlayForced(None)]);
    let by_cell = [
        BaseTaken,
        NoMarble,
        NotYourMarble,
        OnOwnBase,
        Overshoot,
        InSafeZone,
        SwapProtected,
        SwapSameColor,
        SplitSameMarble,
        SwapOffBase,
        SwapPartner,
    ];
    assert_all_translated!(Messages, by_cell.map(|refusal| refusal(from)));
    let others = [
        PlayForced(Some(parsed("7C 20+2,3+5"))),
        BlockedByProtected { from, protected: other },
        BlockedByOwn { from, own: other },
        KillOnBase { from, base: other },
        NoSuchPlayer(Player::new(7)),
        Deal(DealError::NotDue),
        ChangesOrder { from, other },
        PassesTwo { from, second: other },
        GateShut { from, gate: other },
    ];
    assert_all_translated!(Messages, others);
    let typed = ["out", "AS up", "AS s9+1", "AS 0+14", "7S 0+1,2+1", "AS out"];
    let refused = typed.map(|text| Position::default().parse_move(text).unwrap_err());
    assert_all_translated!(Messages, refused);
}

#[test]
fn every_refused_deal_seat_and_stop_is_translated() {
    use DealError::*;
    let (card, expected, found) = (parsed("QS"), 4, 3);
    let typed = ["XS/2S", "2S2S/3S", "2S"].map(|text| text.parse::<Deal>().unwrap_err());
    assert_all_translated!(Messages, typed);
    let sizes = [
        HandCount { expected, found },
        HandSize { expected, found },
        DeckTooShort { expected, found },
    ];
    assert_all_translated!(Messages, sizes);
    assert_all_translated!(Messages, [GameOver, NotDue, CardTwice(card), NotInDrawPile(card)]);
    let player = Player::new(1);
    assert_all_translated!(Messages, [StopError::GameOver, StopError::NoSuchPlayer(player)]);
    let over = [Outcome::Win(Team::new(0)), Outcome::Draw, Outcome::NoResult].map(Turn::Over);
    let turns = over.into_iter().chain([Turn::Chance, Turn::Player(Player::new(0))]);
    let seats = turns.map(|turn| PlayAsError::OutOfTurn { player, turn });
    assert_all_translated!(Messages, seats.chain([PlayAsError::Illegal(IllegalMove::BurnDue)]));
}

#[test]
fn every_refused_tap_is_translated() {
    use jackaroo_rules::{Misuse::*, TapError::*};
    let card = parsed("7H");
    let by_card =
        [CannotField, CannotTravel, CannotSplit, CannotSwap, CannotBurn, OnlyForward, OnlyBackward];
    let others = [
        WrongCount { card, steps: 9 },
        PartOfSeven { card, rest: 2 },
        NeedsRule { card, rule: HouseRule::TenBurns },
        RedJack(card),
        LowAce(card),
        BlackQueen(card),
    ];
    let misuses = by_card.map(|misuse| misuse(card)).into_iter().chain(others);
    assert_all_translated!(Messages, misuses.map(IllegalMove::WrongUse));
    let plain = [OutOfTurn, CardDue, MarbleDue, DestinationDue, MoveReady, NoSuchPlace, OutOfReach];
    assert_all_translated!(Messages, plain);
    let others = [
        Illegal(IllegalMove::HomeEmpty),
        NoPlay(card),
        CardChosen(card),
        OthersPlace(Player::new(2)),
        NothingToSwap(parsed("14")),
        NoRest(3),
    ];
    assert_all_translated!(Messages, others);
    let (rest, ready) = (Stage::RestOfSeven(2), Stage::Ready(Move::FOLD));
    for stage in [Stage::Waiting, Stage::Card, Stage::Use, Stage::OtherMarble, rest, ready] {
        assert_translated(texts(stage), None);
    }
}

#[test]
fn every_kind_of_event_is_translated() {
    let (mut events, mut random) = (Vec::<Event>::new(), SeededRandom::new(1));
    for table in ["3c", "4c+fold"] {
        let mut game = Game::from_position(Position::new(parsed(table)));
        while game.outcome().is_none() {
            match (game.sample_chance(&mut random), game.legal_moves()) {
                (Some(deal), _) => game.resolve(deal).unwrap(),
                (None, moves) => game.play(moves[random.below(moves.len())]).unwrap(),
            }
        }
        events.extend(game.events(Player::new(0).into(), 0).iter().map(|logged| logged.event));
    }
    let kinds: std::collections::HashSet<_> = events.iter().map(std::mem::discriminant).collect();
    assert_eq!(kinds.len(), 11);
    assert_all_translated!(Messages, events);
    let player = Player::new(1);
    let stops = [Ending::Resignation(player), Ending::Timeout(player), Ending::Abandonment];
    assert_all_translated!(Messages, stops);
}

#[test]
fn counts_take_their_arabic_plural() {
    let arabic = Messages::new("ar").unwrap();
    let uses = |card| visible(arabic.card_uses(parsed(card), Rules::default()).last().unwrap());
    let expected = ["خطوتين", "3 خطوات", "10 خطوات", "11 خطوةً"];
    assert_eq!(
        ["2S", "3S", "TS", "AS"].map(uses),
        expected.map(|n| format!("تحريك حجر {n} للأمام"))
    );
    let cells = [HouseRule::Branch(1), HouseRule::Track(64), HouseRule::Track(100)];
    let expected = ["مدخل منطقة الأمان: خانة واحدة", "طول المسار: 64 خانةً", "طول المسار: 100 خانة"];
    assert_eq!(cells.map(|rule| visible(&arabic.text(&rule))), expected);
}

#[test]
fn a_cards_uses_follow_the_table() {
    let english = Messages::new("en").unwrap();
    let uses = |card, table| english.card_uses(parsed(card), parsed(table)).join("; ");
    let field = "bring a marble from home to the base";
    assert_eq!(uses("KS", "4n"), field);
    assert!(uses("KS", "4c").ends_with("13 steps forward, killing the other colours on the way"));
    assert!(uses("KS", "4c+king-kills-own").ends_with("yours too"));
    assert_eq!(uses("AS", "2n+low-ace"), format!("{field}; move a marble one step forward"));
    assert_eq!(uses("JH", "4n+red-jack"), "move a marble 11 steps forward");
    assert_eq!(uses("JS", "4n+red-jack+jack=rivals"), "swap one of your marbles with a rival's");
    assert_eq!(uses("JS", "4n+jack=any"), "swap any two marbles of different colours");
    assert_eq!(uses("4S", "4n"), "move a marble 4 steps backward");
    assert!(uses("7S", "4n").ends_with("share 7 steps between two of your marbles"));
    assert!(uses("5S", "4c+five-enters").ends_with("even into a rival's safe zone"));
    let burns = |card| uses(card, "4n+red-queen-burns").contains("burn");
    assert_eq!(["QH", "QS", "TS"].map(burns), [true, false, false]);
    assert!(CardSet::ALL.iter().all(|card| !english.card_uses(card, parsed("4c")).is_empty()));
}

#[test]
fn every_value_of_every_house_rule_has_its_own_words() {
    for language in Messages::LANGUAGES {
        let messages = Messages::new(language).unwrap();
        let mut seen = std::collections::HashSet::new();
        for rule in HouseOption::all().flat_map(HouseOption::values) {
            assert!(seen.insert(messages.text(&rule)), "{rule} in {language}");
        }
    }
    let english = Messages::new("en").unwrap();
    for option in HouseOption::all() {
        assert_eq!(english.option(option).description, option.description());
    }
}

#[test]
fn a_player_has_one_name_on_the_board_and_in_the_result() {
    let last_lines = |table: &str, names: &[&str]| {
        let mut game = Game::from_position(Position::new(parsed(table)));
        game.resign(Player::new(0)).unwrap();
        let usual = Messages::new("en").unwrap().with_teams_of(parsed(table));
        let named = (0..).zip(names).fold(usual, |m, (n, name)| m.with_name(Player::new(n), name));
        named.text(&game.view(Viewer::Spectator).diagram())
    };
    let two = last_lines("2n", &[]);
    assert!(two.contains("\n① player 1  base 38  home 4  safe . . . .  hand -\n"), "{two}");
    assert!(two.ends_with("player 1 wins: player 0 resigned") && !two.contains("team"), "{two}");
    assert!(last_lines("4n", &[]).ends_with("team 1 wins: player 0 resigned"));
    let four = last_lines("4n", &["Ali", "Sara", "Léa", "Omar"]);
    assert!(four.ends_with("team Sara & Omar wins: Ali resigned"), "{four}");
    assert!(!four.contains("player"), "{four}");
}
