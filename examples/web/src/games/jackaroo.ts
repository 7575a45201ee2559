import { Game, GameRecord, View } from "checkers-jackaroo/jackaroo";
import { Messages } from "checkers-jackaroo/jackaroo/messages";
import { lessons } from "../jackaroo/lessons";
import { marbleBadge } from "../jackaroo/marble";
import { JackarooSurface } from "../jackaroo/surface";
import { preferences } from "../preferences";
import { strings } from "../strings";
import type { Kit } from "./kit";

/** English has codes for cards, such as "KS", unless it is asked for words. */
const CARD_NAMES = "card = { $rank }\u00A0{ $suit }\n";

/** A line of commentary goes on to tell what each marble does, so the card's use is left out. */
const BRIEF_MOVES = `
move = { $card }{ $action }
use-field = { "" }
use-burn = { "" }
action-forward = { "" }
action-backward = { "" }
action-split = { "" }
action-swap = { "" }
`;

export const kit: Kit = {
  kind: "jackaroo",
  hasHands: true,
  fileExtension: "txt",
  start: (rules) => new Game({ rules }),
  view: (stored) => View.fromJSON(stored),
  read: (text, options) => GameRecord.parse(text, options),
  messages: (names, teamsOf) =>
    new Messages(preferences.language, { names, teamsOf, catalogue: CARD_NAMES }),
  commentator: (names, teamsOf) => {
    const catalogue = CARD_NAMES + BRIEF_MOVES + strings().briefMoves;
    return new Messages(preferences.language, { names, teamsOf, catalogue });
  },
  lessons,
  badge: marbleBadge,
  surface: (host) => new JackarooSurface(host),
};
