#!/usr/bin/env python3
"""Compares checkers with OpenSpiel's on random games, through the `moves` example.

In every position both must list the same whole moves, leading to the same positions.
It needs `pip install open_spiel`.
"""

import argparse
import json
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pyspiel

ROOT = Path(__file__).resolve().parent.parent

# OpenSpiel's first player, our Black, starts on rank 1, and a1 is square 4.
SQUARES = {
    f"{'hgfedcba'[column]}{row + 1}": 4 * row + column // 2 + 1
    for row in range(8)
    for column in range(8)
    if (row + column) % 2 == 1
}
# Where each square is in its board, which is printed from rank 8 in lines of ten characters.
OFFSETS = [
    (number, 10 * (8 - int(name[1])) + 1 + "abcdefgh".index(name[0]))
    for name, number in SQUARES.items()
]
WHITE = {"+": "", "*": "K"}
BLACK = {"o": "", "8": "K"}


def fen(state: pyspiel.State, side: int) -> str:
    board = str(state)
    white, black = (
        ",".join(f"{signs[board[at]]}{number}" for number, at in OFFSETS if board[at] in signs)
        for signs in (WHITE, BLACK)
    )
    return f"{'BW'[side]}:W{white}:B{black}"


def whole_moves(state: pyspiel.State, so_far: str = "") -> Iterator[tuple[str, pyspiel.State]]:
    """Yields each move's text and the state after it. OpenSpiel plays a capture hop by hop."""
    for action in state.legal_actions():
        hop, after = state.action_to_string(action), state.child(action)
        is_jump = abs(int(hop[1]) - int(hop[3])) == 2
        text = f"{so_far or SQUARES[hop[:2]]}{'x' if is_jump else '-'}{SQUARES[hop[2:]]}"
        if after.current_player() == state.current_player():
            yield from whole_moves(after, text)
        else:
            yield text, after


def our_moves(example: subprocess.Popen[str], position: str) -> list[tuple[str, str]]:
    assert example.stdout, "it was started with pipes"
    print(position, file=example.stdin, flush=True)
    line = example.stdout.readline()
    if not line:
        sys.exit("the moves example stopped")
    answer = json.loads(line)
    if "error" in answer:
        sys.exit(f"{position} is refused: {answer['error']}")
    return sorted((move["move"], move["after"]) for move in answer["moves"])


def compare_game(
    state: pyspiel.State, example: subprocess.Popen[str], chooser: random.Random
) -> int:
    """Returns how many positions were compared."""
    side, positions = 0, 0
    # OpenSpiel draws a game without captures early, and then lists no moves to compare.
    while not (state.is_terminal() and state.returns() == [0, 0]):
        position, moves = fen(state, side), list(whole_moves(state))
        theirs = sorted((text, fen(after, 1 - side)) for text, after in moves)
        ours = our_moves(example, position)
        if ours != theirs:
            sys.exit(f"{position} differs\n  here:      {ours}\n  OpenSpiel: {theirs}")
        positions += 1
        if not moves:
            if state.returns()[side] != -1:
                sys.exit(f"{position} is lost for the side to move, but not in OpenSpiel")
            break
        state, side = chooser.choice(moves)[1], 1 - side
    return positions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    arguments = parser.parse_args()

    game, chooser = pyspiel.load_game("checkers"), random.Random(arguments.seed)
    command = ["cargo", "run", "--quiet", "--release", "--example", "moves", "--", "checkers"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True) as example:
        positions = sum(
            compare_game(game.new_initial_state(), example, chooser) for _ in range(arguments.games)
        )
    print(f"{arguments.games} games, {positions} positions: no difference")


if __name__ == "__main__":
    main()
