//! Rules and positions as text, in their written forms only.

use std::fmt::{self, Display, Formatter};

use super::{Blockade, Board, Card, Jack, Place, Position, Rules, Turn};

impl Rules {
    /// Panics on anything but the written form.
    pub fn read(text: &str) -> Self {
        let has = |name| text.split('+').any(|part| part == name);
        let value = |name| text.split('+').find_map(|part| part.strip_prefix(name));
        Self {
            players: text[..1].parse().unwrap(),
            complex: &text[1..2] == "c",
            track: value("track=").map_or(76, |cells| cells.parse().unwrap()),
            branch: value("branch=").map_or(2, |cells| cells.parse().unwrap()),
            blockade: match value("blockade=") {
                None => Blockade::SameColour,
                Some("any") => Blockade::Any,
                Some("off") => Blockade::Off,
                Some(other) => panic!("no blockade is called {other}"),
            },
            pass_own: has("pass-own"),
            lap: has("lap"),
            fold: has("fold"),
            five_enters: has("five-enters"),
            king_kills_own: has("king-kills-own"),
            queen_burns: has("queen-burns"),
            red_jack: has("red-jack"),
            keep_order: has("keep-order"),
            no_base_swap: has("no-base-swap"),
            king_sweeps: has("king-sweeps"),
            five_pushes: has("five-pushes"),
            ten_burns: has("ten-burns"),
            pass_one: has("pass-one"),
            low_ace: has("low-ace"),
            kill_own: has("kill-own"),
            shut_gate: has("shut-gate"),
            no_teams: has("no-teams"),
            play_right: has("play-right"),
            red_queen_burns: has("red-queen-burns"),
            head_start: has("head-start"),
            deal: std::array::from_fn(|nth| {
                let size = value("deal=").and_then(|sizes| sizes.split('-').nth(nth));
                size.map_or(0, |size| size.parse().unwrap())
            }),
            jack: match value("jack=") {
                None => Jack::Own,
                Some("rivals") => Jack::Rivals,
                Some("any") => Jack::Any,
                Some(other) => panic!("no Jack is called {other}"),
            },
        }
    }
}

impl Display for Rules {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.players, if self.complex { 'c' } else { 'n' })?;
        if self.track != 76 {
            write!(f, "+track={}", self.track)?;
        }
        let deal = format!("deal={}", group(self.deal.iter().filter(|&&size| size > 0), "-"));
        let options = [
            (self.branch == 1, "branch=1"),
            (self.blockade == Blockade::Any, "blockade=any"),
            (self.blockade == Blockade::Off, "blockade=off"),
            (self.pass_own, "pass-own"),
            (self.lap, "lap"),
            (self.fold, "fold"),
            (self.five_enters, "five-enters"),
            (self.king_kills_own, "king-kills-own"),
            (self.queen_burns, "queen-burns"),
            (self.red_jack, "red-jack"),
            (self.keep_order, "keep-order"),
            (self.no_base_swap, "no-base-swap"),
            (self.king_sweeps, "king-sweeps"),
            (self.five_pushes, "five-pushes"),
            (self.ten_burns, "ten-burns"),
            (self.deal[0] > 0, &deal),
            (self.pass_one, "pass-one"),
            (self.low_ace, "low-ace"),
            (self.kill_own, "kill-own"),
            (self.shut_gate, "shut-gate"),
            (self.no_teams, "no-teams"),
            (self.play_right, "play-right"),
            (self.jack == Jack::Rivals, "jack=rivals"),
            (self.jack == Jack::Any, "jack=any"),
            (self.red_queen_burns, "red-queen-burns"),
            (self.head_start, "head-start"),
        ];
        options.iter().filter(|(on, _)| *on).try_for_each(|(_, name)| write!(f, "+{name}"))
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Track(cell) => write!(f, "{cell}"),
            Self::Safe(depth) => write!(f, "s{depth}"),
            Self::Home => f.write_str("home"),
        }
    }
}

impl Display for Card {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank(), self.suit())
    }
}

fn read_cards(text: &str) -> Vec<Card> {
    let card = |name: &[u8]| {
        let rank = "A23456789TJQK".find(char::from(name[0])).unwrap();
        Card(4 * rank + "SHDC".find(char::from(name[1])).unwrap())
    };
    if text == "*" { Card::deck() } else { text.as_bytes().chunks_exact(2).map(card).collect() }
}

fn read_marbles(text: &str) -> [Place; 4] {
    let mut marbles = [Place::Home; 4];
    for (nth, name) in text.split(',').filter(|&name| name != "-").enumerate() {
        marbles[nth] = match name.strip_prefix('s') {
            Some(depth) => Place::Safe(depth.parse().unwrap()),
            None => Place::Track(name.parse().unwrap()),
        };
    }
    marbles.sort();
    marbles
}

fn group<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { "-".into() } else { items.join(separator) }
}

impl Position {
    /// Panics on anything but the written form.
    pub fn read(text: &str) -> Self {
        let fields: Vec<&str> = text.split(' ').collect();
        let mut marbles = [[Place::Home; 4]; 4];
        for (colour, group) in fields[1].split('/').enumerate() {
            marbles[colour] = read_marbles(group);
        }
        Self {
            board: Board { rules: Rules::read(fields[0]), marbles },
            hands: fields[2].split('/').map(read_cards).collect(),
            draw_pile: read_cards(fields[3]),
            dealer: fields[4].parse().unwrap(),
            turn: match (fields[5], fields[5].strip_suffix('b')) {
                ("-", _) => Turn::Deal,
                (_, Some(player)) => Turn::Burn(player.parse().unwrap()),
                (player, None) => Turn::Play(player.parse().unwrap()),
            },
        }
    }
}

impl Display for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let out =
            |marbles: &[Place; 4]| group(marbles.iter().filter(|&&at| at != Place::Home), ",");
        f.write_str(&group(self.marbles[..self.rules.players].iter().map(out), "/"))
    }
}

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let hands = group(self.hands.iter().map(|hand| group(hand, "")), "/");
        let pile = if self.draw_pile.len() == 52 { "*".into() } else { group(&self.draw_pile, "") };
        write!(f, "{} {} {hands} {pile} {} ", self.board.rules, self.board, self.dealer)?;
        match self.turn {
            Turn::Play(player) => write!(f, "{player}"),
            Turn::Burn(player) => write!(f, "{player}b"),
            Turn::Deal => f.write_str("-"),
        }
    }
}
