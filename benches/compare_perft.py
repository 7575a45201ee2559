#!/usr/bin/env python3
"""Times international perft beside that of dame-rs, an engine written in Rust.

It needs `pip install dame-rs==0.2.0`. The two take turns, and each is timed in processor time.
"""

import os
import statistics
import subprocess
import time
from pathlib import Path

import dame

ROOT = Path(__file__).resolve().parent.parent
DEPTH = 10
ROUNDS = 5


def ours() -> tuple[int, float]:
    """The leaves and the seconds of the `perft` example."""
    program = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release/examples/perft"
    began = os.times().children_user
    output = subprocess.check_output([program, "--variant", "international", str(DEPTH)])
    return int(output.split()[-1]), os.times().children_user - began


def theirs() -> tuple[int, float]:
    """The leaves and the seconds of dame-rs."""
    began = time.process_time()
    return dame.perft(dame.Board(), DEPTH), time.process_time() - began


def main() -> None:
    """Prints each round, and then the median ratio."""
    subprocess.run(["cargo", "build", "--release", "--example", "perft"], cwd=ROOT, check=True)
    ratios = []
    for _ in range(ROUNDS):
        (leaves, seconds), (their_leaves, their_seconds) = ours(), theirs()
        if leaves != their_leaves:
            raise SystemExit(f"the counts differ: {leaves} here, {their_leaves} in dame-rs")
        ratios.append(their_seconds / seconds)
        print(f"{leaves} leaves: {seconds:.2f} s here, {their_seconds:.2f} s in dame-rs")
    print(f"{statistics.median(ratios):.2f} times as fast")


if __name__ == "__main__":
    main()
