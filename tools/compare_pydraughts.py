#!/usr/bin/env python3
"""Compares the draughts games with pydraughts' on random games, through the `moves` example.

In every position both must reach the same positions in one move. pydraughts lists every path, so
the moves themselves are not compared. It needs `pip install pydraughts`.
"""

import argparse
import json
import random
import subprocess
import sys
from pathlib import Path

import draughts

ROOT = Path(__file__).resolve().parent.parent
MAX_PLIES = 200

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


def pieces(fen: str) -> Pieces:
    """The side to move, White's pieces and Black's, whatever their order."""
    turn, *sides = fen.split(":")[:3]
    white, black = (frozenset(filter(None, side[1:].split(","))) for side in sides)
    return turn, white, black


def our_successors(example: "subprocess.Popen[str]", fen: str) -> dict[Pieces, str]:
    """Each position after one move, and its whole FEN, which has the Frisian kings' counts."""
    assert example.stdin and example.stdout
    print(fen, file=example.stdin, flush=True)
    line = example.stdout.readline()
    if not line:
        sys.exit("the moves example stopped")
    answer = json.loads(line)
    if "error" in answer:
        sys.exit(f"{fen} is refused: {answer['error']}")
    return {pieces(move["after"]): move["after"] for move in answer["moves"]}


def passes_through_a_piece(board: draughts.Board, move: draughts.Move) -> bool:
    """Whether this is a fault of pydraughts 0.6.7, whose Turkish kings may step over pieces."""
    if board.variant != "turkish" or move.has_captures:
        return False
    # Its squares count from 1 on a1, rank by rank.
    low, high = sorted(number - 1 for number in move.steps_move)
    stride = 8 if low % 8 == high % 8 else 1
    passed = range(low + stride, high, stride)
    return any(f"{'abcdefgh'[index % 8]}{index // 8 + 1}" in board.fen for index in passed)


def their_successors(board: draughts.Board) -> dict[Pieces, draughts.Move]:
    """Each position after one move, and a move that leads to it."""
    if board.variant == "breakthrough" and "K" in board.fen:
        return {}
    successors = {}
    for move in board.legal_moves():
        if not passes_through_a_piece(board, move):
            successors[pieces(board.push(move).fen)] = move
            board.pop()
    return successors


def compare_game(
    game: str, example: "subprocess.Popen[str]", chooser: random.Random
) -> tuple[int, str | None]:
    """Returns how many positions agreed, and the difference that ended the game, if one did."""
    board = draughts.Board(game)
    fen = board.fen
    for ply in range(MAX_PLIES):
        ours, theirs = our_successors(example, fen), their_successors(board)
        if ours.keys() != theirs.keys():
            only_ours = sorted(ours[after] for after in ours.keys() - theirs.keys())
            only_theirs = sorted(theirs[after].pdn_move for after in theirs.keys() - ours.keys())
            return ply, f"{fen}\n  only here:       {only_ours}\n  only pydraughts: {only_theirs}"
        if not ours:
            return ply + 1, None
        after = chooser.choice(list(ours))
        board.push(theirs[after])
        fen = ours[after]
    return MAX_PLIES, None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="of each; default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    parser.add_argument("--example", help="a `moves` example that is already built")
    arguments = parser.parse_args()

    run = ["cargo", "run", "--quiet", "--release", "--example", "moves", "--"]
    chooser, differences = random.Random(arguments.seed), 0
    for game, rules in GAMES.items():
        command = [arguments.example] if arguments.example else run
        with subprocess.Popen(
            [*command, "draughts", "--variant", rules],
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as example:
            results = [compare_game(game, example, chooser) for _ in range(arguments.games)]
        found = [difference for _, difference in results if difference]
        agreed = sum(positions for positions, _ in results)
        print(f"{game}: {agreed} positions agree, {len(found)} differ", *found, sep="\n")
        differences += len(found)
    sys.exit(1 if differences else 0)


if __name__ == "__main__":
    main()
