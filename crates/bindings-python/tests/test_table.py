import io
import json
import pickle
from pathlib import Path

import pytest

from checkers_jackaroo import Bot, Error, ParseError, Reader, Table, verify_deals, view_in


def ask(action, player=0):
    return {"request": {"player": player, "action": action}}


def test_a_bot_answers_through_a_job_and_the_clock_is_the_hosts():
    table = Table("checkers", bots="level1", clock="60+0")
    assert table.handle("wake", now=1_000)["wake_at"] == 61_000
    (job,) = table.handle(ask({"play": "11-15"}), now=11_000)["jobs"]
    output = table.handle(Table.run(job), now=11_000)
    assert (table.game().ply, output["wake_at"]) == (2, 61_000)
    for restored in Table.restore(output["store"]), pickle.loads(pickle.dumps(table)):
        assert restored.save() == table.save()
    table.handle("wake", now=61_000)
    assert table.game().ending.code == "timeout"


def test_a_players_mistake_is_a_message_and_the_hosts_an_error():
    table = Table("checkers", bots="level1")
    assert table.settle(ask({"play": "8-12"}))["messages"][-1]["code"] == "occupied"
    with pytest.raises(Error):
        table.handle(ask("resign", player=1))
    for wrong in lambda: table.handle("sleep"), lambda: Table("checkers", colour="red"):
        with pytest.raises(ParseError):
            wrong()


def test_each_table_has_a_secret_of_its_own_and_its_deals_are_verified():
    table, other = (Table("jackaroo", rules="2n", bots="level1") for _ in range(2))
    assert table.game() != other.game()
    commitment = table.settle(ask("look"))["messages"][-1]["table"]["deals"]["commitment"]
    deals = table.settle(ask("resign"))["messages"][-1]["table"]["deals"]
    record = table.settle(ask("record"))["messages"][-1]["record"]
    verify_deals(record, deals, commitment, moves=table.game().moves)
    with pytest.raises(Error) as refusal:
        verify_deals(record, deals | {"secret": "00" * 32}, commitment)
    assert refusal.value.code == "other_secret"


def test_the_shared_cases_have_their_answers():
    path = Path(__file__).parents[2] / "game-table/tests/cases.tsv"
    cases = [line.split("\t") for line in path.read_text("utf-8").splitlines() if line[0] != "#"]
    assert cases
    for call, now, text, code, answer in cases:
        try:
            if call == "create":
                table = Table(**json.loads(text))
            elif call == "restore":
                table = Table.restore(text)
            elif call == "send":
                assert table.settle(json.loads(text), int(now))["messages"] == json.loads(answer)
            else:
                assert table.save() == answer
        except Error as error:
            # Python writes the JSON again, so the column of a mistake differs.
            assert (error.code, without_place(str(error))) == (code, without_place(answer))
        else:
            assert code == "-"


def without_place(sentence):
    return sentence.partition(" at line ")[0]


@pytest.mark.parametrize("kind", ["checkers", "draughts", "jackaroo"])
def test_a_client_plays_any_game_from_the_news_and_marks_its_mistakes(kind):
    table, bot = Table(kind, bots="level1"), Bot(1)
    news = table.settle(ask("look"))["messages"][-1]
    while news["ply"] < 60 and (move := bot.choose(view_in(news))):
        news = table.settle(ask({"play": move}))["messages"][-1]
    view, game = view_in(news), table.game()
    assert game.ply > 10
    assert (view.kind, view.diagram()) == (kind, str(game.view(0)))
    with pytest.raises(ValueError, match="not news"):
        view_in(table.settle(ask({"play": "?"}))["messages"][-1])

    (record,) = Reader(io.StringIO(table_record(table)))
    record.mark_mistakes(nodes=200, endgames=False)
    verdicts = [move.verdict for move in game.review(nodes=200, endgames=False) if move.verdict]
    assert (record.kind, record.moves) == (kind, game.moves)
    assert str(record).count(", against ") == sum(one.grade != "sound" for one in verdicts)


def table_record(table):
    table.settle(ask("resign"))
    return table.settle(ask("record"))["messages"][-1]["record"]
