import io
import pickle
import threading

import pytest

from checkers_jackaroo import (
    Color,
    Comment,
    EditError,
    Glyph,
    IllegalMoveError,
    ParseError,
    Reader,
    ReadError,
    Strength,
    Variation,
    checkers,
    draughts,
    jackaroo,
)

COLLECTION = """[Event "Zoë's"]
1. 11-15 22-18 *

[Event "bad"]
1. 11-15 22-18 2. 9-13 *

[Event "last"]
1. 9-13 *
"""


def test_a_record_gives_its_game_back(module, game, tmp_path):
    game.resign(1)
    record = module.Record.from_game(game)
    record.tags["Event"] = 'The "Winter" Cup ♠'
    (tmp_path / "game").write_text(str(record), encoding="utf-8")
    read = module.Record.read(tmp_path / "game")
    assert read == record == module.Record.parse(str(record))
    assert (read.moves, read.outcome, read.winner, read.rules) == (game.moves, "win", 0, game.rules)
    assert read.to_game() == game
    game.undo()
    read.set_game(game)
    assert (read.moves, read.tags["event"]) == (game.moves, 'The "Winter" Cup ♠')


def test_many_tags_change_together_or_not_at_all(module, game):
    tags = module.Record.from_game(game).tags
    own = dict(tags)
    with pytest.raises(EditError):
        tags.update({"Event": "Cup", "Rules": "other"})
    assert tags == own
    tags.update({"Event": "Cup"}, Site="Home")
    assert tags == own | {"Event": "Cup", "Site": "Home"}
    tags.clear()
    assert tags == own


def test_tags_are_a_mapping(module, game):
    tags = module.Record.from_game(game).tags
    tags["Club"] = "Home"
    assert tags.pop("Club") == "Home"
    assert tags.get("Club") is None
    with pytest.raises(KeyError):
        del tags["Club"]
    with pytest.raises(EditError, match="follows from the game"):
        tags["Rules"] = "other"
    with pytest.raises(TypeError, match="value"):
        tags["Round"] = 1


def test_a_record_takes_only_its_own_game():
    with pytest.raises(TypeError, match=r"checkers\.Game"):
        checkers.Record.from_game(draughts.Game())


@pytest.mark.parametrize("kind", ["path", "str", "bytes", "text", "utf-16"])
def test_one_bad_game_does_not_cost_the_rest(kind, tmp_path):
    path = tmp_path / "games.pdn"
    path.write_text(COLLECTION, encoding="utf-16" if kind == "utf-16" else "utf-8")
    sources = {
        "str": str(path),
        "bytes": io.BytesIO(path.read_bytes()),
        "text": io.StringIO(COLLECTION),
    }
    errors = []
    records = checkers.Reader(sources.get(kind, path), on_error=errors.append)
    assert [record.tags["Event"] for record in records] == ["Zoë's", "last"]
    (error,) = pickle.loads(pickle.dumps(errors))
    assert (error.code, error.game, error.line, error.column) == ("invalid_record", 2, 5, 19)
    assert error.reason == {"capture_forced": "15x22"}
    assert error.partial.moves == ["11-15", "22-18"]


@pytest.mark.parametrize("reader_type", [Reader, checkers.Reader])
def test_a_bad_game_raises_and_the_reader_can_go_on(reader_type):
    reader = reader_type(io.StringIO(COLLECTION))
    with pytest.raises(ReadError, match="game 2, line 5"):
        list(reader)
    assert [record.tags["Event"] for record in reader] == ["last"]


def test_any_file_opens_as_the_games_that_it_holds(module, game):
    record = module.Record.from_game(game)
    (read,) = Reader(io.StringIO(str(record)))
    assert (type(read), read, read.to_game()) == (module.Record, record, game)
    mixed = Reader(io.StringIO('1. 11-15 23-19 1-0 [GameType "25"] 1. cd4 fg5 *'))
    assert [(type(one), one.rules) for one in mixed] == [
        (checkers.Record, "tournament"),
        (draughts.Record, "russian"),
    ]


def test_a_game_in_doubt_has_its_candidates_and_each_opens_it():
    text = '[White "Ada"] 1. c3-d4 f6-g5 1-0'
    with pytest.raises(ReadError, match="`assuming`") as doubt:
        next(Reader(io.StringIO(text)))
    candidates = pickle.loads(pickle.dumps(doubt.value)).candidates
    assert {"russian", "brazilian"} <= set(candidates)
    for rules in candidates:
        assert next(Reader(io.StringIO(text), assuming=rules)).rules == rules
    assert next(Reader(io.StringIO("1. 11-15 *"), assuming="casual")).rules == "casual"
    with pytest.raises(ParseError, match="chess"):
        Reader(io.StringIO(text), assuming="chess")


def test_a_reader_is_lazy():
    file = io.BytesIO(b'[Event "x"]\n1. 11-15 *\n\n' * 200_000)
    with checkers.Reader(file) as reader:
        assert next(reader).moves == ["11-15"]
    assert file.tell() < len(file.getvalue()) / 2
    assert list(reader) == []


def test_a_files_own_exception_comes_through(module):
    class Broken:
        def read(self, size):
            raise TimeoutError("the disk")

    with pytest.raises(TimeoutError, match="the disk"):
        module.Record.read(Broken())
    with pytest.raises(TimeoutError, match="the disk"):
        list(checkers.Reader(Broken()))


def test_wrong_sources_are_refused(tmp_path):
    with pytest.raises(FileNotFoundError):
        checkers.Reader(tmp_path / "missing.pdn")
    with pytest.raises(TypeError, match="BytesIO"):
        checkers.Reader(b"1. 11-15")
    with pytest.raises(ParseError, match="klingon"):
        checkers.Reader(io.BytesIO(), encoding="klingon")
    with pytest.raises(ValueError, match="decoded already"):
        list(checkers.Reader(io.StringIO("1. 11-15"), encoding="utf-8"))
    with pytest.raises(ReadError, match="more than one game"):
        checkers.Record.parse(COLLECTION)


def test_an_encoding_is_named_or_else_guessed_and_told(module, game):
    record = module.Record.from_game(game)
    record.tags["Event"] = "ليلة"
    saved = str(record).encode("cp1256")
    named = module.Record.read(io.BytesIO(saved), encoding="windows-1256")
    assert (named, named.encoding) == (record, "windows-1256")
    record.tags["Event"] = "Первенство города по шашкам"
    guessed = module.Record.read(io.BytesIO(str(record).encode("cp1251")))
    guessed = pickle.loads(pickle.dumps(guessed))
    assert (guessed, guessed.encoding) == (record, "windows-1251")
    with pytest.raises(ReadError, match="larger than"):
        module.Record.read(io.BytesIO(saved), max_bytes=20)


def test_an_untagged_draughts_game_is_read_by_the_rules_assumed():
    (record,) = draughts.Reader(io.StringIO("1. c3-d4 f6-e5 2-0"), assuming="russian")
    assert (record.rules, record.winner) == ("russian", Color.WHITE)
    assert pickle.loads(pickle.dumps(record)) == record


def test_one_untagged_draughts_game_asks_for_its_rules_and_takes_them():
    text = "1. c3-d4 f6-e5 1-0"
    with pytest.raises(ReadError, match="`assuming`") as doubt:
        draughts.Record.parse(text)
    assert "russian" in doubt.value.candidates
    record = draughts.Record.parse(text, assuming="russian")
    assert (record.rules, record.moves) == ("russian", ["c3-d4", "f6-e5"])
    assert draughts.Record.read(io.BytesIO(text.encode()), assuming="russian") == record


@pytest.mark.parametrize("board", [checkers, draughts])
def test_one_game_is_read_with_a_limit_on_its_notes(board):
    text = f"1. {board.Game().legal_moves[0]} $1 $2 *"
    assert len(board.Record.read(io.StringIO(text), max_notes=2).notes(1)) == 2
    with pytest.raises(ReadError):
        board.Record.read(io.StringIO(text), max_notes=1)


def test_a_jackaroo_fault_has_its_line():
    with pytest.raises(ReadError) as refusal:
        jackaroo.Record.parse('[Jackaroo "1"]\n[Rules "2n"]\ndeal AS/AH\n')
    assert (refusal.value.line, refusal.value.column) == (3, 1)


def test_notes_are_written_and_read():
    record = checkers.Record.parse("1. 11-15 22-18 *")
    notes = [
        Strength("?!"),
        Glyph(14),
        Comment("Bold"),
        Variation(["23-19", "8-11"], [(2, Variation(["9-14"]))]),
    ]
    for note in notes:
        record.annotate(2, note)
    assert "22-18?! $14 {Bold} (1... 23-19 2. 8-11 (2. 9-14))" in str(record)
    assert checkers.Record.parse(str(record)).notes(2) == notes
    with pytest.raises(IllegalMoveError):
        record.annotate(2, Variation(["11-15"]))
    with pytest.raises(EditError, match="no move at ply 3"):
        record.annotate(3, Variation(["9-13"]))
    assert (record.take_notes(2), record.notes(2), record.notes(2**64 - 1)) == (notes, [], [])


def test_a_walk_steps_through_the_variations():
    record = checkers.Record.parse("1. 11-15 22-18 {Bold} (1... 23-19 2. 8-11) *")
    walk = record.walk()
    record.take_notes(2)
    assert (walk.back(), walk.leave(), walk.enter(0), walk.forward()) == (
        None,
        False,
        False,
        "11-15",
    )
    fork = walk.position
    assert (walk.next_move, walk.variations) == ("22-18", [Variation(["23-19", "8-11"])])
    assert (walk.enter(0), *iter(walk.forward, None)) == (True, "23-19", "8-11")
    assert (walk.ply, walk.depth, walk.last_move, walk.back()) == (3, 1, "8-11", "8-11")
    assert (walk.leave(), walk.position, walk.forward()) == (True, fork, "22-18")
    assert walk.notes[0] == Comment("Bold")


def test_an_edit_during_a_review_is_kept():
    record, done = checkers.Record.parse("1. 11-15 22-18 2. 15x22 25x18 *"), threading.Event()
    edits = []

    def edit():
        while not done.wait(0.001):
            edits.append(str(len(edits)))
            record.tags["Round"] = edits[-1]

    editor = threading.Thread(target=edit)
    editor.start()
    try:
        with pytest.raises(RuntimeError, match="edited during its review"):
            record.mark_mistakes(nodes=500_000, endgames=False)
    finally:
        done.set()
        editor.join()
    assert record.tags["Round"] == edits[-1]
