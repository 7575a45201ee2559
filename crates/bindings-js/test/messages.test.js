import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import { test } from "node:test";

import { GAMES, checkers, draughts, jackaroo, thrown, underWay } from "./common.js";

const ARABIC = /\p{Script=Arabic}/u;

for (const [name, api] of GAMES) {
  const arabic = new api.Messages("ar", { names: ["سارة"] });

  test(`${name}: every kind of refusal is translated, even after the game has moved on`, () => {
    const game = underWay(api);
    const [mover, move] = [game.playerToMove(), game.legalMoves()[0]];
    const tap = { checkers: 1, draughts: "1", jackaroo: { place: { home: 0 } } }[name];
    const errors = [
      () => game.play("nonsense"),
      () => game.playAs(mover ^ 1, move),
      () => game.view(mover).effects("nonsense"),
      () => game.view("spectator").selection().tap(tap),
      () => (game.abandon(), game.resign(0)),
      () => game.view(mover).selection().tap(tap),
      () => (game.deal ?? game.agreeDraw).call(game),
    ].map(thrown);
    game.undo();
    for (const error of errors) match(arabic.refusal(error), ARABIC);
    const bad = thrown(() => game.play(7));
    equal(arabic.refusal(bad), bad.message);
    for (const error of errors) {
      equal(arabic.refusal(JSON.parse(JSON.stringify(error))), arabic.refusal(error));
    }
    match(arabic.refusal({ error: "the game is over", reason: "game_over" }), ARABIC);
  });

  test(`${name}: a game is told in words`, () => {
    const game = underWay(api, 10_000);
    const lines = arabic.commentary(game);
    equal(lines.length, game.ply());
    deepEqual(arabic.commentary(game, game.ply() - 1), lines.slice(-1));
    deepEqual(arabic.commentary(game.history(1), 2), lines.slice(2));
    const others = [arabic.ending(game.ending()), arabic.turn(game.turn()), arabic.player(0)];
    for (const line of [...lines, ...others]) match(line, ARABIC);
    ok(arabic.isRightToLeft());
  });

  test(`${name}: each choice of a setting changes that setting alone`, () => {
    const rules = {
      checkers: "casual",
      draughts: "frisian+giveaway",
      jackaroo: "3c+track=72+lap+deal=2-6-3",
    }[name];
    const selected = (rules) => arabic.settings(rules).map((setting) => setting.selected);
    const before = selected(rules);
    arabic.settings(rules).forEach((setting, index) => {
      match(setting.name, ARABIC);
      equal(setting.choices[setting.selected].rules, rules);
      setting.choices.slice(0, 12).forEach((choice, nth) => {
        deepEqual(selected(choice.rules), before.with(index, nth));
        equal(new api.Game({ rules: choice.rules }).rules(), choice.rules);
      });
    });
  });
}

test("the settings cover every option", () => {
  const counts = [checkers, draughts, jackaroo].map(({ Messages }) =>
    new Messages("en").settings(),
  );
  deepEqual(
    counts.map(({ length }) => length),
    [3, 6, 27],
  );
  equal(counts[1][0].choices.length, 12);
});

test("Jackaroo's cards, events and stages have words", () => {
  const french = new jackaroo.Messages("fr", { names: ["Sara"], teamsOf: "2n" });
  const view = new jackaroo.Game({ position: "2n 0/- 2S3S/9H9D - 1 0" }).view(0);
  deepEqual(french.cardUses("4H", "2n"), ["reculer une bille de 4 pas"]);
  equal(french.event(view.effects("2S 0+2")[1]), "Sara a une bille qui va de 0 à 2");
  equal(french.event({ burnDue: { player: 0 } }), french.event({ burn_due: { player: 0 } }));
  equal(french.team(0), "Sara");
  match(french.stage(view.selection()), /carte/);
});

test("an app brings its own language", () => {
  const catalogue = "occupied = Feld { $square } ist besetzt\napp-wins = { $count } Siege";
  const german = new checkers.Messages("de", { catalogue });
  equal(german.refusal(thrown(() => new checkers.Game().play("8-11"))), "Feld 11 ist besetzt");
  deepEqual([german.format("app-wins", { count: 3 }), german.format("app-x")], ["3 Siege", null]);
  throws(() => new checkers.Messages("de"), { code: "invalid_catalogue" });
});

test("the settings of one group come together", () => {
  const groups = new jackaroo.Messages("en").settings().map(({ group }) => group);
  deepEqual(
    groups.filter((group, index) => group !== groups[index - 1]),
    [...new Set(groups)],
  );
});
