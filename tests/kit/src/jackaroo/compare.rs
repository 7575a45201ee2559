//! Holding the library against the reference. The fuzzers include this file too.

use std::collections::HashSet;

use jackaroo_rules::{
    Action, Card, CardSet, Cell, Ending, Event, Game, GameState, Marble, Move, Outcome, Player,
    Position, Rank, Turn,
};

use super::reference::{self, Place};

pub fn plain_twin(position: &Position) -> reference::Position {
    reference::Position::read(&position.to_string())
}

fn place(cell: Cell) -> Place {
    let safe = cell.safe_number().map(|depth| Place::Safe(depth.into()));
    safe.unwrap_or_else(|| Place::Track(cell.track_number().unwrap().into()))
}

/// The position is valid, reads back from its text, and has the reference's moves and results.
pub fn assert_agrees(position: &Position) {
    let plain = plain_twin(position);
    assert!(plain.is_valid(), "{position}");
    assert_eq!(plain.to_string(), position.to_string());
    assert_eq!(position.to_string().parse(), Ok(*position));
    assert_board_agrees(position, &plain.board);
    let turn = match (plain.winner(), plain.turn) {
        (Some(team), _) => format!("the game is over (team {team} wins)"),
        (_, reference::Turn::Deal) => Turn::Chance.to_string(),
        (_, reference::Turn::Play(seat) | reference::Turn::Burn(seat)) => {
            format!("player {seat} is to move")
        }
    };
    assert_eq!(position.turn().to_string(), turn, "{position}");

    let mut listed: Vec<String> = position.legal_moves().iter().map(Move::to_string).collect();
    let mut expected = Vec::new();
    for spelling in plain.spellings() {
        let (text, mut after) = (&spelling.text, *position);
        let mv = after.play_text(text).unwrap_or_else(|why| panic!("{position}, {text}: {why}"));
        assert_eq!(plain_twin(&after), spelling.after, "{position}, {text} gives {after}");
        let as_listed = position.listed_move(mv).unwrap().to_string();
        assert_eq!(as_listed, spelling.listed, "{position}, {text}");
        let (animated, ending) = animate(plain.board, position, mv);
        assert_eq!(animated, spelling.after.board, "{position}, {text}");
        assert_eq!(ending, after.ending().zip(after.outcome()), "{position}, {text}");
        expected.extend((spelling.text == spelling.listed).then_some(spelling.text));
    }
    listed.sort();
    expected.sort();
    assert_eq!(listed, expected, "{position}");
    assert_eq!(position.count_moves(), expected.len(), "{position}");
}

fn assert_board_agrees(position: &Position, plain: &reference::Board) {
    for (number, cell) in position.rules().track().enumerate() {
        let owner = position.marble_at(cell).map(|marble| marble.owner.index());
        let expected = (plain.colour_on(number), plain.is_protected(number));
        assert_eq!((owner, position.is_protected(cell)), expected, "{position}, cell {cell}");
    }
    for owner in position.rules().players() {
        let at_home = plain.marbles[owner.index()].iter().filter(|&&at| at == Place::Home);
        assert_eq!(position.marbles_at_home(owner), at_home.count(), "{position}");
    }
}

/// Animates the move as an interface would, knowing no rule but that a path has no gaps.
fn animate(
    mut board: reference::Board,
    before: &Position,
    mv: Move,
) -> (reference::Board, Option<(Ending, Outcome)>) {
    let (rules, mut ending) = (board.rules, None);
    let mut shift = |Marble { owner, cell }, from: Option<Place>, to: Option<Place>| {
        board.shift(owner.index(), from.unwrap_or(place(cell)), to.unwrap_or(place(cell)));
    };
    for &event in &before.effects(mv).unwrap() {
        match event {
            Event::Fielded(marble) => shift(marble, Some(Place::Home), None),
            Event::Killed(marble) => shift(marble, None, Some(Place::Home)),
            Event::Swapped(first, second) => {
                shift(first, None, Some(place(second.cell)));
                shift(second, None, Some(place(first.cell)));
            }
            Event::Moved { owner, path } => {
                let backward = matches!(mv.action(), Action::Backward { .. });
                let is_step = |pair: &[Cell]| match (place(pair[0]), place(pair[1])) {
                    (Place::Track(from), Place::Track(to)) if backward => {
                        (to + 1) % rules.track == from
                    }
                    (Place::Track(from), Place::Track(to)) => (from + 1) % rules.track == to,
                    (Place::Track(from), to) => {
                        (from, to) == (rules.branch_cell(owner.index()), Place::Safe(1))
                    }
                    (from, to) => {
                        matches!(from, Place::Safe(depth) if to == Place::Safe(depth + 1))
                    }
                };
                assert!(path.windows(2).all(is_step), "{before}, {mv}: {path:?}");
                shift(Marble { owner, cell: path.from() }, None, Some(place(path.to())));
            }
            Event::Ended { ending: why, outcome } => ending = Some((why, outcome)),
            _ => {}
        }
    }
    (board, ending)
}

/// Each use of each card held, and of one that is not, on every marble and on some empty cells.
pub fn candidates(position: &Position) -> Vec<Move> {
    let marbles = position.rules().players().flat_map(|owner| position.marbles(owner));
    let mut cells: Vec<Cell> =
        marbles.chain(Cell::SAFE_ZONE).chain([0, 99].map(|n| Cell::track(n).unwrap())).collect();
    cells.sort();
    cells.dedup();
    let hand = position.hand(position.turn().player().unwrap_or(Player::new(0)));
    let mut moves = vec![Move::FOLD];
    for card in hand.iter().chain((!hand).iter().take(1)) {
        let mut actions = vec![Action::Field, Action::Burn, Action::Discard];
        for &from in &cells {
            actions.extend((1..=13).map(|steps| Action::Forward { from, steps }));
            actions.extend((1..=13).map(|steps| Action::Backward { from, steps }));
            let pairs = matches!(card.rank(), Rank::Seven | Rank::Jack);
            for &second in cells.iter().take(if pairs { cells.len() } else { 2 }) {
                actions.extend((1..7).map(|steps| Action::Split { first: from, steps, second }));
                actions.push(Action::Swap { own: from, other: second });
            }
        }
        moves.extend(actions.into_iter().map(|action| Move::new(card, action).unwrap()));
    }
    moves
}

/// Of the [`candidates`], just the reference's spellings are accepted.
pub fn assert_check_agrees(position: &Position) {
    let spellings = plain_twin(position).spellings();
    let legal: HashSet<Move> = spellings.iter().map(|mv| mv.text.parse().unwrap()).collect();
    let mut accepted = 0;
    for mv in candidates(position) {
        let mut after = *position;
        match after.play(mv) {
            Ok(()) => assert!(legal.contains(&mv), "{position} accepts {mv}"),
            Err(_) => assert!(after == *position, "{position} was changed by {mv}"),
        }
        accepted += usize::from(after != *position);
    }
    assert_eq!(accepted, legal.len(), "{position}");
}

/// A game and its reference, played in step.
pub struct Twins {
    pub game: Game,
    plain: reference::Position,
    /// The position before each move, and the order of the deal that followed it, if one did.
    past: Vec<(reference::Position, Option<Vec<reference::Card>>)>,
    /// The orders of the deals that were undone, with the next one last.
    set_aside: Vec<Vec<reference::Card>>,
}

impl Twins {
    pub fn new(start: Position) -> Self {
        let (game, plain) = (Game::from_position(start), plain_twin(&start));
        Self { game, plain, past: Vec::new(), set_aside: Vec::new() }
    }

    /// Plays `mv`, legal or not.
    pub fn play(&mut self, mv: Move) {
        let text = mv.to_string();
        let legal = self.plain.spellings().into_iter().find(|spelling| spelling.text == text);
        assert_eq!(self.game.play(mv).is_ok(), legal.is_some(), "{}, {mv}", self.plain);
        if let Some(legal) = legal {
            self.past.push((std::mem::replace(&mut self.plain, legal.after), None));
            if self.is_deal_due()
                && let Some(order) = self.set_aside.pop()
            {
                self.deal_plainly(order);
            }
        }
        self.assert_in_step();
    }

    /// Deals from an order of all 52 cards, whether or not a deal is due.
    pub fn deal(&mut self, deck: &[Card]) {
        assert_eq!(self.game.deal_from_deck(deck).is_ok(), self.is_deal_due(), "{}", self.plain);
        if self.is_deal_due() {
            let number = |card: &Card| CardSet::ALL.iter().position(|other| other == *card);
            let order = deck.iter().filter_map(number).map(reference::Card);
            self.deal_plainly(order.filter(|card| self.plain.draw_pile.contains(card)).collect());
        }
        self.assert_in_step();
    }

    pub fn undo(&mut self) {
        assert_eq!(self.game.undo().is_some(), !self.past.is_empty());
        if let Some((before, deal)) = self.past.pop() {
            self.plain = before;
            self.set_aside.extend(deal);
        }
        self.assert_in_step();
    }

    fn is_deal_due(&self) -> bool {
        self.plain.turn == reference::Turn::Deal && self.plain.winner().is_none()
    }

    fn deal_plainly(&mut self, order: Vec<reference::Card>) {
        self.plain.deal(&order);
        if let Some((_, deal)) = self.past.last_mut() {
            *deal = Some(order);
        }
    }

    fn assert_in_step(&self) {
        assert_eq!(self.game.position().to_string(), self.plain.to_string());
        assert_eq!(self.game.ply(), self.past.len());
    }
}
