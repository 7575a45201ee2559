#!/usr/bin/env python3
"""Compares the moves and the draws of the draughts games with pydraughts', on random games.

In every position both must reach the same positions in one move. pydraughts lists every path, so
the moves themselves are not compared. Both must draw on the same ply, unless a known reading of the
rules explains it. It needs `pip install pydraughts ./crates/bindings-python`.
"""

import argparse
import pickle
import random
import sys
from collections import Counter
from itertools import takewhile

import draughts as pydraughts
from checkers_jackaroo import draughts

MAX_PLIES = 200
MAX_PIECES_IN_AN_ENDING = 7

# Each game that pydraughts has, and our rules for it.
GAMES = {
    "standard": "international",
    "english": "english",
    "italian": "italian",
    "russian": "russian",
    "brazilian": "brazilian",
    "turkish": "turkish",
    "frisian": "frisian",
    "frysk!": "frisian",
    "antidraughts": "international+giveaway",
    "breakthrough": "international+breakthrough",
}

Pieces = tuple[str, frozenset[str], frozenset[str]]


class UnexplainedError(Exception):
    """A difference that no known reading of the rules accounts for."""


def pieces(fen: str) -> Pieces:
    """The side to move, White's pieces and Black's, whatever their order."""
    turn, *sides = fen.split(":")[:3]
    white, black = (frozenset(filter(None, side[1:].split(","))) for side in sides)
    return turn, white, black


def sizes(fen: str) -> list[int]:
    """How many pieces the weaker side has, and the stronger."""
    return sorted(map(len, pieces(fen)[1:]))


def our_successors(game: draughts.Game) -> dict[Pieces, str]:
    """Each position after one move, and the move that leads to it."""
    successors: dict[Pieces, str] = {}
    for move in game.legal_moves:
        game.play(move)
        successors[pieces(game.position)] = move
        game.undo()
    return successors


def passes_through_a_piece(board: pydraughts.Board, move: pydraughts.Move) -> bool:
    """Whether this is a fault of pydraughts 0.6.7, whose Turkish kings may step over pieces."""
    if board.variant != "turkish" or move.has_captures:
        return False
    # Its squares count from 1 on a1, rank by rank.
    low, high = sorted(number - 1 for number in move.steps_move)
    stride = 8 if low % 8 == high % 8 else 1
    passed = range(low + stride, high, stride)
    return any(f"{'abcdefgh'[index % 8]}{index // 8 + 1}" in board.fen for index in passed)


def their_successors(board: pydraughts.Board) -> dict[Pieces, pydraughts.Board]:
    """Each position after one move, and a board that has reached it."""
    if board.variant == "breakthrough" and "K" in board.fen:
        return {}
    moves = (move for move in board.legal_moves() if not passes_through_a_piece(board, move))
    # On a copy: `pop` forgets when a piece was crowned, and then miscounts a Frisian king's steps.
    frozen = pickle.dumps(board)
    boards = (pickle.loads(frozen).push(move) for move in moves)
    return {pieces(after.fen): after for after in boards}


def reason_to_differ(game: str, our_draw: str | None, past: list[str]) -> str | None:
    """Why only we draw, by `our_draw`, or else only pydraughts does, after these FENs."""

    def men(fen: str) -> set[str]:
        return {piece for side in pieces(fen)[1:] for piece in side if "K" not in piece}

    weaker, stronger = now = sizes(past[-1])
    uncaptured = list(takewhile(lambda fen: sizes(fen) == now, reversed(past)))
    idle = list(takewhile(lambda fen: men(fen) == men(past[-1]), uncaptured))
    occurrences = [pieces(fen) for fen in past].count(pieces(past[-1]))
    match game, our_draw:
        case "standard", "endgame" if len(idle) <= (32 if stronger == 3 else 10):
            return "it counts an ending anew after a man's move or a capture"
        case "italian", None if occurrences == 3:
            return "it draws at the third occurrence"
        case "russian" | "brazilian", "endgame" if stronger == 1:
            return "it does not count a king against a king as an ending"
        case "russian" | "brazilian", "endgame" if len(uncaptured) > 60:
            return "it reads four to seven pieces as those of each side"
        case "russian" | "brazilian", None if weaker == 1 < stronger <= 3 and len(uncaptured) > 10:
            return "it counts an ending from the last capture, before the ending arose"
        case "frisian" | "frysk!", "repetition":
            return "it has no draw by repetition"
        case "turkish", "endgame" if len(uncaptured) <= 4:
            return "it waits four plies with one piece each"
        case "turkish", "no_progress":
            return "it has no limit on plies without progress"
    return None


def calm_move(game: draughts.Game, chooser: random.Random) -> str:
    """A random move. In an ending it offers no capture if it can, so that draws come about."""
    moves = chooser.sample(game.legal_moves, len(game.legal_moves))
    if len(game.pieces) <= MAX_PIECES_IN_AN_ENDING:
        for move in moves:
            game.play(move)
            offers_capture = any(sign in reply for reply in game.legal_moves for sign in "x:")
            game.undo()
            if not offers_capture:
                return move
    return moves[0]


def random_ending(rules: str, opening: str, chooser: random.Random) -> str:
    """The FEN of few pieces that a random game reaches, or else of its last turn, most crowned."""
    game, fen = draughts.Game(rules, position=opening), opening
    enough = chooser.randint(2, MAX_PIECES_IN_AN_ENDING)
    while not game.is_over and sum(sizes(fen)) > enough:
        fen = game.position
        game.play(chooser.choice(game.legal_moves))

    def crowned(piece: str) -> str:
        may_crown = "breakthrough" not in rules and "K" not in piece
        return f"K{piece}" if may_crown and chooser.random() < 0.8 else piece

    turn, *sides = pieces(fen)
    white, black = (",".join(map(crowned, sorted(side))) for side in sides)
    return f"{turn}:W{white}:B{black}"


def compare_game(name: str, start: str, chooser: random.Random) -> tuple[int, str]:
    """Plays until either program ends the game. Returns how many positions agreed, and the end."""
    game, board = draughts.Game(GAMES[name], position=start), pydraughts.Board(name, start)
    past: list[str] = []
    while len(past) < MAX_PLIES:
        past.append(game.position)
        our_draw = game.ending.code if game.ending and game.winner is None else None
        if bool(our_draw) != (board.winner() == 0):
            if reason := reason_to_differ(name, our_draw, past):
                return len(past) - 1, f"explained: {reason}"
            who = f"we, by {our_draw}," if our_draw else "pydraughts"
            raise UnexplainedError(f"only {who} drew {start} after {' '.join(game.moves)}")
        if our_draw:
            return len(past), f"drawn alike: {our_draw}"
        ours, theirs = our_successors(game), their_successors(board)
        if ours.keys() != theirs.keys():
            only_ours = [ours[after] for after in ours.keys() - theirs.keys()]
            only_theirs = [theirs[after].fen for after in theirs.keys() - ours.keys()]
            raise UnexplainedError(f"{past[-1]}: only we have {only_ours}, only it {only_theirs}")
        if not ours:
            return len(past), "won"
        game.play(calm_move(game, chooser))
        board = theirs[pieces(game.position)]
    return MAX_PLIES, "unfinished"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=GAMES, default=GAMES, help="default: all")
    parser.add_argument("--games", type=int, default=1, help="of each; default: %(default)s")
    parser.add_argument("--endings", type=int, default=5, help="of each; default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    arguments = parser.parse_args()

    unexplained = 0
    for name in arguments.only:
        rules, chooser = GAMES[name], random.Random(arguments.seed)
        opening = pydraughts.Board(name).fen
        endings = [random_ending(rules, opening, chooser) for _ in range(arguments.endings)]
        agreed, ends = 0, Counter[str]()
        for start in [opening] * arguments.games + endings:
            try:
                positions, end = compare_game(name, start, chooser)
            except UnexplainedError as difference:
                positions, end = 0, f"UNEXPLAINED: {difference}"
                unexplained += 1
            agreed += positions
            ends[end] += 1
        print(f"{name}: {agreed} positions agree")
        print(*(f"{count:5} {end}" for end, count in sorted(ends.items())), sep="\n", flush=True)
    sys.exit(1 if unexplained else 0)


if __name__ == "__main__":
    main()
