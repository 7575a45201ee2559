import json
import random
from xml.etree import ElementTree

import pytest

from checkers_jackaroo import (
    Color,
    Effects,
    Error,
    IllegalMoveError,
    ParseError,
    Piece,
    checkers,
    draughts,
    jackaroo,
)


def test_one_loop_plays_any_game_to_its_end(game):
    choose = random.Random(2).choice
    while not game.is_over:
        game.play(choose(game.legal_moves))
    assert (game.player_to_move, game.legal_moves) == (None, [])
    assert (game.winner is not None) == (game.outcome == "win")
    assert game.view().ending == game.ending
    assert len(game.moves) == game.ply


def test_undo_and_play_restore_the_game(game):
    before, move = game.copy(), game.last_move
    assert game.undo() == move
    assert game != before
    assert game.play(move) == move
    assert game == before


def test_a_checkers_game_tells_its_state():
    game = checkers.Game("casual", position="B:W6,14,K30:B2")
    assert game.player_to_move is Color.BLACK
    assert game.pieces[30] == Piece(Color.WHITE, is_king=True)
    assert game.parse_move("2x18") == game.play("2x18") == "2x9x18"
    assert (game.start, game.position) == ("B:W6,14,K30:B2", "W:WK30:B18")
    assert repr(game) == "<checkers.Game of 'casual' at ply 1: 'W:WK30:B18'>"
    assert f"{game.player_to_move:6}|" == "White |"


def test_draughts_squares_have_their_games_names():
    game = draughts.Game("russian")
    game.play("c3-d4")
    assert game.pieces["d4"] == Piece(Color.WHITE, is_king=False)
    assert len(draughts.Game().pieces) == 40


def test_a_refusal_has_its_reason_and_changes_nothing():
    game = checkers.Game(position="B:W6:B2,12")
    with pytest.raises(IllegalMoveError, match="2x9") as refusal:
        game.play("12-16")
    assert refusal.value.code == "capture_forced"
    assert refusal.value.reason == {"capture_forced": "2x9"}
    assert game.ply == 0


def test_the_seat_is_checked_before_the_move(game):
    waiting = (game.player_to_move + 1) % game.player_count
    with pytest.raises(IllegalMoveError) as refusal:
        game.play_as(waiting, "nonsense")
    assert refusal.value.code == "out_of_turn"
    game.play_as(game.player_to_move, game.legal_moves[0])
    assert game.ply == 7


@pytest.mark.parametrize(("declare", "code"), [("resign", "resignation"), ("time_out", "timeout")])
def test_a_declared_loss_can_be_withdrawn(game, declare, code):
    getattr(game, declare)(0)
    assert (game.outcome, game.winner, game.ending.code) == ("win", 1, code)
    with pytest.raises(IllegalMoveError) as refusal:
        game.abandon()
    assert refusal.value.code == "game_over"
    assert game.reopen().code == code
    game.abandon()
    assert (game.outcome, game.winner) == ("no_result", None)


@pytest.mark.parametrize("board", [checkers, draughts])
def test_draws_and_adjudication(board):
    game = board.Game()
    game.agree_draw()
    assert (game.outcome, game.ending.code) == ("draw", "agreement")
    game.reopen()
    game.adjudicate(loser=Color.WHITE)
    assert game.winner is Color.BLACK


def test_a_player_of_the_wrong_type_is_refused_by_name(module, game):
    expected = "an integer, not str" if module is jackaroo else '0, 1, "black" or "white", not .red'
    with pytest.raises(TypeError, match=f"a player must be {expected}"):
        game.view("red")


@pytest.mark.parametrize(
    ("call", "exception"),
    [
        (lambda game: game.play(11), TypeError),
        (lambda game: game.play(None), TypeError),
        (lambda game: game.play(""), IllegalMoveError),
        (lambda game: game.play("9" * 100_000), IllegalMoveError),
        (lambda game: game.play("\ud800"), ValueError),
        (lambda game: game.view(-1), Error),
        (lambda game: game.view(4), Error),
        (lambda game: game.view("0"), TypeError),
        (lambda game: game.resign(2**70), Error),
        (lambda game: game.resign(None), TypeError),
        (lambda game: game.svg(seen_by=0.5), TypeError),
        (lambda game: game.analyze(nodes=-1), ValueError),
        (lambda game: game.review(nodes=2**64), ValueError),
        (lambda game: game.review(nodes=1e3), TypeError),
    ],
)
def test_a_wrong_argument_changes_nothing(game, call, exception):
    before = game.to_json()
    with pytest.raises(exception):
        call(game)
    assert game.to_json() == before


def test_bad_texts_say_what_kind_of_text_was_wrong(module):
    for code, make in {
        "invalid_rules": lambda: module.Game("chess"),
        "invalid_position": lambda: module.Game(position="?"),
        "invalid_data": lambda: module.Game.from_json("{}"),
    }.items():
        with pytest.raises(ParseError) as refusal:
            make()
        assert refusal.value.code == code


def test_a_view_is_a_value(game):
    view = game.view(game.player_to_move)
    assert view.legal_moves == game.legal_moves
    assert {view} == {game.view(game.player_to_move)} != {game.view()}
    game.undo()
    assert view != game.view(view.viewer)
    assert (game.view().viewer, game.view().legal_moves) == (None, [])
    assert view.snapshot()["viewer"] == {"player": view.viewer}


def test_everything_draws_itself_in_a_notebook(module, game):
    for shown in (game, game.view(0), module.Record.from_game(game)):
        assert ElementTree.fromstring(shown._repr_svg_()).tag.endswith("svg")
    assert game.svg(seen_by=0) != game.svg(seen_by=1)
    assert str(game).count("\n") > 7


def test_a_jackaroo_view_shows_one_hand():
    game = jackaroo.Game("2n", auto_deal=False)
    assert (game.is_deal_due, game.player_to_move, game.outcome) == (True, None, None)
    game.deal_hands("AS2S3S4S5S/AH2H3H4H5H")
    game.play("AS out")
    view = game.view(0)
    assert view.hand == ["2S", "3S", "4S", "5S"]
    assert (view.hand_sizes, view.marbles, view.fire_pile) == ([4, 5], [["0"], []], ["AS"])
    assert (view.draw_pile_size, view.dealer, game.view().hand) == (42, 1, None)
    for sent in (view.to_json(), game.snapshot(0), game.events(0), repr(game)):
        assert "2H" not in str(sent)
    assert game.events(1)[0]["event"]["dealt"]["hand"][0] == "AH"
    with pytest.raises(IllegalMoveError) as refusal:
        game.deal()
    assert refusal.value.code == "not_due"


def test_a_jackaroo_view_knows_the_public_past():
    game = jackaroo.Game("2n", auto_deal=False)
    game.deal_hands("2S3S4S5S6S/AH2H3H4H5H")
    game.play("6S discard")
    view = game.view(1)
    assert (view.last_move, view.top_card) == ("6S discard", "6S")
    assert view.ruled_out == [["AS", "AH", "AD", "AC", "KS", "KH", "KD", "KC"], []]
    for seed in range(20):
        guess = view.determinize(seed)
        assert guess.view(1) == view
        assert not set(guess.view(0).hand or []) & set(view.ruled_out[0])


def test_jackaroo_teams_and_positions():
    assert [jackaroo.Game().team_of(player) for player in range(4)] == [0, 1, 0, 1]
    assert checkers.Game().team_of("white") is checkers.Color.WHITE
    position = "2n 3,20/8 7S/KH - 1 0"
    assert jackaroo.Game("2n", position=position).position == position
    with pytest.raises(ParseError, match="has the rules 2n, not 4n"):
        jackaroo.Game("4n", position=position)


def test_deals_follow_the_seed_or_else_differ():
    # The deal that docs/formats/seeds.md gives for this key.
    assert "3D4C6HTD/3C7DTHQD/6D7HJDKH/2S2C9S9H" in jackaroo.Game(seed=bytes(range(32))).position
    assert jackaroo.Game(seed=b"\x07" + bytes(31)) == jackaroo.Game(seed=7)
    assert jackaroo.Game() != jackaroo.Game()
    for seed in (-1, 2**64, b"short"):
        with pytest.raises(ValueError, match="seed"):
            jackaroo.Game(seed=seed)


def test_the_history_has_each_move_as_the_player_saw_it(module):
    game, seen = module.Game(seed=1) if module is jackaroo else module.Game(), []
    for _ in range(20):
        game.play(game.legal_moves[0])
        seen.append(game.snapshot(1)["last_move"])
    assert game.history(1) == seen
    assert (game.history(0) != seen) == (module is jackaroo), "only its board is turned"
    assert (game.history(1, from_ply=18), game.history(from_ply=99)) == (seen[18:], [])
    assert game.ply == 20


def test_a_side_may_be_named_on_a_board():
    game = checkers.Game()
    game.play_as(str(checkers.Color.BLACK), "11-15")
    assert game.view("white") == game.view(1)
    with pytest.raises(TypeError):
        game.resign("red")
    game.resign("white")
    assert game.winner == checkers.Color.BLACK
    with pytest.raises(TypeError):
        jackaroo.Game().view("white")


def test_a_game_loaded_with_its_seed_deals_on_where_it_was():
    def played_to(game, ply):
        while game.ply < ply:
            game.play(min(game.legal_moves))
        return game

    saved = played_to(jackaroo.Game(seed=7), 60)
    from_json = jackaroo.Game.from_json(saved.to_json(), seed=7)
    from_record = jackaroo.Record.from_game(saved).to_game(seed=7)
    unbroken = played_to(saved, 120).to_json()
    assert played_to(from_json, 120).to_json() == unbroken
    assert played_to(from_record, 120).to_json() == unbroken


def test_only_a_call_with_a_seat_names_a_card_of_the_movers():
    game = jackaroo.Game(seed=7)
    for call in game.play, game.parse_move:
        with pytest.raises(IllegalMoveError, match=r"^play is compulsory, and there is") as caught:
            call("4D discard")
        assert caught.value.reason == {"play_forced": None}
    with pytest.raises(IllegalMoveError, match="AS out is legal"):
        game.play_as(0, "4D discard")


def test_every_winner_is_true_and_still_its_number(module, game):
    assert not game.winner
    game.resign(1)
    for winner in game.winner, module.Record.from_game(game).winner, game.view().winner:
        assert winner
        assert winner == 0 == game.team_of(0) and ["first", "second"][winner] == "first"
        assert (json.dumps(winner), {0: "found"}[winner]) == ("0", "found")
    assert game.view(0).viewer
    assert str(game.winner) == ("0" if module is jackaroo else "Black")


def test_a_move_tells_its_path_and_its_victims():
    game = checkers.Game(position="B:WK18,26:B15")
    victims = {18: Piece(Color.WHITE, is_king=True), 26: Piece(Color.WHITE, is_king=False)}
    assert game.effects("15x31") == Effects("15x22x31", (15, 22, 31), victims, crowns=True)
    assert draughts.Game("russian").effects("c3-d4") == Effects("c3-d4", ("c3", "d4"), {}, False)
    with pytest.raises(IllegalMoveError):
        game.view("white").effects("15x31")
    assert jackaroo.Game(seed=7).view(0).effects("AS out")


def test_a_determinized_game_looks_the_same_to_its_viewer(module, game):
    view = game.view(game.player_to_move)
    guesses = [view.determinize(seed) for seed in (1, 1, 2)]
    assert {guess.view(view.viewer) for guess in guesses} == {view}
    assert guesses[0] == guesses[1]
    assert (guesses[0] != guesses[2]) == (module is jackaroo)
