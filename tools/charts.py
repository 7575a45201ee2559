#!/usr/bin/env python3
"""Draws the README's two charts from the manual's tables, so that each figure is written once."""

from html import escape
from pathlib import Path
from typing import NamedTuple

DOCS = Path(__file__).resolve().parent.parent / "docs"
WIDTH, LABELS_END, LONGEST_BAR, ROW = 740, 310, 360, 26
OURS, THEIRS, INK = "#1f6fb2", "#a3aab3", "#24292f"


class Bar(NamedTuple):
    """One row of a chart. Its figure is a number, perhaps with a percent sign."""

    label: str
    figure: str
    color: str = OURS


def table(page: str, heading: str) -> list[list[str]]:
    """The rows of the first table under that heading."""
    section = (DOCS / page).read_text("utf-8").split(f"## {heading}\n\n")[1]
    lines = next(part for part in section.split("\n\n") if part.startswith("|")).splitlines()
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines[2:]]


def text(x: float, y: float, words: str, style: str = "") -> str:
    """A label that starts at this point, unless its style anchors it otherwise."""
    return f'<text x="{x:.0f}" y="{y:.0f}" fill="{INK}" {style}>{escape(words)}</text>'


def chart(title: str, bars: list[Bar], full: float, mark: tuple[float, str]) -> str:
    """Bars from 0 to `full`, across a line that marks one value."""
    bottom, mark_x = 44 + ROW * len(bars), LABELS_END + LONGEST_BAR * mark[0] / full
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 30}" '
        f'font-family="sans-serif" font-size="13" role="img"><title>{escape(title)}</title>',
        '<rect width="100%" height="100%" rx="6" fill="#fff"/>',
        text(16, 26, title, 'font-weight="bold" font-size="15"'),
        f'<path d="M{mark_x:.0f} 40V{bottom}" stroke="{INK}" stroke-dasharray="3"/>',
        text(mark_x, bottom + 16, mark[1], 'text-anchor="middle"'),
    ]
    for row, (label, figure, color) in enumerate(bars):
        y, length = 44 + ROW * row, LONGEST_BAR * float(figure.rstrip("%")) / full
        parts += [
            text(LABELS_END - 8, y + 14, label, 'text-anchor="end"'),
            f'<rect x="{LABELS_END}" y="{y}" width="{length:.0f}" height="18" fill="{color}"/>',
            text(LABELS_END + length + 6, y + 14, figure),
        ]
    return "\n".join([*parts, "</svg>\n"])


def main() -> None:
    """Writes both."""
    speeds = [
        Bar(f"{game}: {program.replace('`', '')}", ratio, OURS if "`" in program else THEIRS)
        for game, program, ratio in table("performance.md", "Against other programs")
    ]
    title = "Perft leaves a second, on one core"
    (DOCS / "speed.svg").write_text(chart(title, speeds, 3.2, (1, "a bare checkers perft")))
    scores = [
        Bar(f"{game} against {rival}, {time}", score)
        for game, rival, time, _, score, _ in table("engine.md", "Strength")
    ]
    title = "The engine's score at equal time a move"
    (DOCS / "strength.svg").write_text(chart(title, scores, 100, (50, "level")))


if __name__ == "__main__":
    main()
