import copy
import json
import pickle
import random
from pathlib import Path

import pytest

from checkers_jackaroo import Bot, ParseError, checkers, draughts, jackaroo

SAMPLES = Path(__file__).parent / "samples"
CRATES = Path(__file__).parents[2]


def repickled(value):
    return pickle.loads(pickle.dumps(value))


def sample_games():
    games = [checkers.Game("casual"), draughts.Game("frisian"), jackaroo.Game("2n", seed=7)]
    for game, move in zip(games, ["11-15", "32-28", "AS out"], strict=True):
        game.play(move)
    return games


def sample_values():
    games = sample_games()
    modules = [checkers, draughts, jackaroo]
    records = [module.Record.from_game(game) for module, game in zip(modules, games, strict=True)]
    return games + [game.view(1) for game in games] + records


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, repickled])
def test_a_copy_goes_its_own_way_with_the_same_deals(module, game, duplicate):
    game.label = "kept"
    twin, record = duplicate(game), module.Record.from_game(game)
    assert (twin, twin.label, duplicate(game.view(1))) == (game, "kept", game.view(1))
    duplicate(record).tags["Club"] = "Home"
    assert "Club" not in record.tags
    for one in (game, twin):
        choose = random.Random(3).choice
        for _ in range(24):
            one.play(choose(one.legal_moves))
        assert (twin == game) == (one is twin)


def test_results_and_bots_are_pickled_by_their_public_names(game):
    bot = Bot(1)
    assert repickled(bot).choose(game) == bot.choose(game)
    results = [game.analyze(nodes=300), game.review(nodes=300), game.player_to_move]
    game.abandon()
    results += [game.ending, game.team_of(0), game.state().layout]
    assert repickled(results) == results
    assert b"checkers_jackaroo._" not in pickle.dumps([*results, bot, game])


def test_pickles_of_the_first_release_still_load():
    values, bot = pickle.loads((SAMPLES / "games.pickle").read_bytes())
    assert values[:5] == sample_values()[:5]
    # That release's Jackaroo view had no past, like that of a game which starts from a position.
    assert values[5] == jackaroo.Game(position=values[2].position).view(1)
    # A tag that came later, `PlyCount`, is added at the end.
    for loaded, fresh in zip(values[6:], sample_values()[6:], strict=True):
        assert (type(loaded), loaded.tags, loaded.to_game()) == (
            type(fresh),
            fresh.tags,
            fresh.to_game(),
        )
    assert bot.level == 3
    # The generator was kept too, so the next rounds are dealt alike.
    for game in (loaded := values[2]), (fresh := sample_games()[2]):
        for _ in range(20):
            game.play(min(game.legal_moves))
    assert loaded == fresh


def test_json_loads_when_it_has_been_parsed_already(module, game):
    assert module.Game.from_json(json.loads(game.to_json())) == game
    assert module.View.from_json(json.loads(game.view(0).to_json())) == game.view(0)
    with pytest.raises(TypeError, match="a str or a dict"):
        module.View.from_json(None)


def test_json_of_another_class_says_what_was_expected(module, game):
    with pytest.raises(ParseError, match=r"not a \w+ Game"):
        module.Game.from_json(game.save())
    with pytest.raises(ParseError, match=r"not a \w+ View"):
        module.View.from_json(game.to_json())


def rust_samples(module, file):
    crate = module.__name__.rpartition(".")[2] + "-rules"
    lines = (CRATES / crate / "tests/samples" / file).read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t")[:2] for line in lines)


def test_json_is_that_of_the_rust_samples(module):
    samples = rust_samples(module, "serde-2.tsv" if module is draughts else "serde.tsv")
    assert module.Game.from_json(samples["game"]).to_json() == samples["game"]
    if module is jackaroo:
        samples = rust_samples(module, "view-2.tsv")
    for view in json.loads(samples.get("views") or f"[{samples['view']}]"):
        assert json.loads(module.View.from_json(json.dumps(view)).to_json()) == view


def test_a_jackaroo_view_of_version_1_opens_whole_with_no_past():
    for view in json.loads(rust_samples(jackaroo, "serde.tsv")["views"]):
        nothing = [[[]] * 4] * len(view["hand_sizes"])
        past = {"last_move": None, "top_card": None, "ruled_out": nothing}
        opened = json.loads(jackaroo.View.from_json(json.dumps(view)).to_json())
        assert opened == {**view, "version": 2, "past": past}


def test_a_later_version_is_refused_by_its_number(module, game):
    with pytest.raises(ParseError, match="version"):
        module.Game.from_json(game.to_json().replace('"version":', '"version":9'))


def test_a_restored_game_goes_on_as_it_would_have(module, game):
    restored = module.Game.restore(json.dumps(game.save()))
    for _ in range(40):
        restored.play(game.play(game.legal_moves[0]))
        if game.is_over:
            break
    assert module.Game.restore(restored.save()).save() == game.save()


def test_a_rooms_file_is_restored(module):
    name = module.__name__.rpartition(".")[2]
    text = (CRATES.parent / "tests" / "samples" / f"{name}-room.json").read_text()
    saved, room = module.Game.restore(text).save(), json.loads(text)
    room["game"]["version"] = 2 if module is draughts else 1
    assert saved == {key: room[key] for key in ["game", "generator"][: 1 + (module is jackaroo)]}


def test_what_was_not_saved_is_refused(module, game):
    bad = ["", "[" * 100_000, "null", '["game"]', {"game": 1}, game.to_json()]
    if module is jackaroo:
        bad += [{"game": game.save()["game"]}, game.save() | {"generator": "x"}]
    for saved in bad:
        with pytest.raises(ParseError) as refusal:
            module.Game.restore(saved)
        assert refusal.value.code == "invalid_data"


def test_pickles_of_release_0_2_still_load():
    values, table, analysis, reviewed = pickle.loads((SAMPLES / "games-2.pickle").read_bytes())
    assert values == sample_values()
    assert (table.game().moves[0], table.game().ply) == ("11-15", 2)
    assert table.settle({"request": {"player": 0, "action": "resign"}})["store"]
    assert analysis.best_move in values[1].legal_moves
    assert [(move.played, bool(move.verdict)) for move in reviewed] == [("32-28", True)]
