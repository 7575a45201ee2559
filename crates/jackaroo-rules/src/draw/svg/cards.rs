//! The hands and the piles.

use core::fmt;

use game_trait::Player;

use super::{INK, Painter};
use crate::cards::{Card, Rank};
use crate::draw::diagram::letter;
use crate::rules::Point;

impl Painter<'_, '_> {
    /// The middle of the board: the fire pile's top card, the dealer and the size of the draw pile.
    pub(super) fn piles(&mut self) -> fmt::Result {
        let position = self.diagram.position;
        // The events that named the card may be older than the last shuffle.
        if let Some(card) = self.diagram.top_card.filter(|&top| position.fire_pile().contains(top))
        {
            self.f.write_str("<g class=\"top-card\" transform=\"scale(1.5)\">\n")?;
            self.card(Point::new(0, -12), Some(card))?;
            self.f.write_str("</g>\n")?;
        }
        let (dealer, pile) = (letter(position.dealer()), position.draw_pile().len());
        self.label(Point::new(0, 30), 15, INK, format_args!("{dealer} deals"))?;
        self.label(Point::new(0, 52), 15, INK, format_args!("{pile} cards to draw"))
    }

    /// A player's marble, name and cards, in a row from `start`.
    pub(super) fn seat(&mut self, player: Player, start: Point) -> fmt::Result {
        self.marble(player, start)?;
        self.label(start.moved(52, -8), 14, INK, player)?;
        self.label(start.moved(52, 9), 12, INK, self.diagram.position.rules().team_of(player))?;
        let mut faces = self.diagram.shown_hand(player).unwrap_or_default().iter();
        let places = (0..).map(|index| start.moved(108 + 35 * index, 0));
        places
            .take(self.diagram.position.hand(player).len())
            .try_for_each(|point| self.card(point, faces.next()))
    }

    fn card(&mut self, middle: Point, face: Option<Card>) -> fmt::Result {
        let (Point { x, y }, fill) = (middle.moved(-16, -20), face.map_or("#6b7a99", |_| "#fff"));
        writeln!(
            self.f,
            r#"<rect x="{x}" y="{y}" width="32" height="40" rx="4" fill="{fill}" stroke="{INK}"/>"#
        )?;
        let Some(card) = face else { return Ok(()) };
        let ink = if card.suit().is_red() { "#c8281e" } else { "#111" };
        match card.rank() {
            Rank::Ten => self.label(middle.moved(0, -8), 15, ink, 10)?,
            rank => self.label(middle.moved(0, -8), 15, ink, rank.letter())?,
        }
        self.label(middle.moved(0, 9), 15, ink, card.suit().symbol())
    }
}
