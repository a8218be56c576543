#!/usr/bin/env python3
"""Holds the Cortex-M0's figures to those that docs/reference/performance.md publishes, which are their only limits.

It reads measured tables on standard input, as Markdown under that page's headings. A figure is found
by its heading, its column, and the left-aligned cells of its row.

usage: figures.py check     fail if a figure is over 5% above the page's, or was not measured,
                            or if the page lacks a table that was
       figures.py publish   write the measured figures into the page and the README
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT: Path = Path(__file__).resolve().parents[2]
PAGE: Path = ROOT / "docs/reference/performance.md"
README: Path = ROOT / "README.md"
ALLOWED_PERCENT: int = 5
# The columns whose figures the README may repeat.
MEANS: tuple[str, ...] = ("mean", "D* Lite")
NUMBER: re.Pattern[str] = re.compile(r"\d+(?:,\d{3})*")
README_COUNT: re.Pattern[str] = re.compile(r"\d+(?:,\d{3})+")


class Name(NamedTuple):
    heading: str
    row: tuple[tuple[str, str], ...]
    column: str

    def table(self) -> tuple[str, ...]:
        return (self.heading, *(title for title, _ in self.row))

    def __str__(self) -> str:
        return " / ".join([self.heading, *(text for _, text in self.row), self.column])


class Figure(NamedTuple):
    name: Name
    value: int
    line: int
    cell: int


def cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.strip()[1:-1].split("|")]


def figures(lines: list[str]) -> Iterator[Figure]:
    heading, titles, is_label, labels = "", [], [], {}
    for number, line in enumerate(lines):
        if line.startswith("#"):
            heading = line.lstrip("# ")
        elif line.startswith("| ---"):
            titles, labels = cells(lines[number - 1]), {}
            is_label = [not rule.endswith(":") for rule in cells(line)]
        elif not line.startswith("|"):
            titles = []
        elif titles:
            row = list(zip(titles, is_label, cells(line), strict=True))
            # An empty label repeats the one above it.
            labels |= {title: text for title, label, text in row if label and text}
            for cell, (title, label, text) in enumerate(row):
                if not label and NUMBER.fullmatch(text):
                    name = Name(heading, tuple(sorted(labels.items())), title)
                    yield Figure(name, int(text.replace(",", "")), number, cell)


def readme_counts(line: str) -> list[str]:
    return README_COUNT.findall(line) if line.startswith("|") and "instructions" in line else []


def check(page: list[str], measured: dict[Name, int]) -> list[str]:
    tables = {name.table() for name in measured}
    published = [figure for figure in figures(page) if figure.name.table() in tables]
    faults = [] if published else ["none of the page's figures was measured"]
    for heading, *titles in sorted(tables - {figure.name.table() for figure in published}):
        faults.append(f"the page has no table of {' and '.join(titles)} under the heading {heading!r}")
    for name, value, _, _ in published:
        if name not in measured:
            faults.append(f"{name} was not measured")
        elif measured[name] * 100 > value * (100 + ALLOWED_PERCENT):
            faults.append(f"{name} has grown from {value:,} to {measured[name]:,}")
    means = {f"{figure.value:,}" for figure in figures(page) if figure.name.column in MEANS}
    for line in README.read_text().splitlines():
        faults += [f"the README's {count} is not on the page" for count in readme_counts(line) if count not in means]
    if not faults:
        print(f"\n{len(published)} figures are within {ALLOWED_PERCENT}% of those published.")
    return faults


def publish(page: list[str], measured: dict[Name, int]) -> None:
    new_means = {}
    for name, value, line, cell in list(figures(page)):
        if name in measured:
            row = cells(page[line])
            row[cell] = f"{measured[name]:,}"
            page[line] = "|" + "".join(f" {text} |" if text else " |" for text in row)
            if name.column in MEANS:
                new_means.setdefault(f"{value:,}", row[cell])
    PAGE.write_text("\n".join(page) + "\n")
    readme = [
        README_COUNT.sub(lambda count: new_means.get(count[0], count[0]), line) if readme_counts(line) else line
        for line in README.read_text().splitlines()
    ]
    README.write_text("\n".join(readme) + "\n")


def main() -> None:
    if sys.argv[1:] not in (["check"], ["publish"]):
        sys.exit(__doc__)
    measured = {figure.name: figure.value for figure in figures(sys.stdin.read().splitlines())}
    page = PAGE.read_text().splitlines()
    if sys.argv[1] == "publish":
        publish(page, measured)
    elif faults := check(page, measured):
        sys.exit("\n".join(f"error: {fault}" for fault in faults) + "\nIf that is meant, run again with FIGURES=publish.")


if __name__ == "__main__":
    main()
