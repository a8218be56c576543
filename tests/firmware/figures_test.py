#!/usr/bin/env python3
"""Shows that the guard of the figures can fail."""

import unittest

from figures import PAGE, check, figures

LINES = PAGE.read_text().splitlines()
PUBLISHED = {figure.name: figure.value for figure in figures(LINES) if figure.name.heading in ("Slices", "Repairs")}


class Guard(unittest.TestCase):
    def test_the_published_figures_pass(self):
        self.assertEqual(check(LINES, PUBLISHED), [])

    def test_a_figure_that_has_grown_fails(self):
        name = max(PUBLISHED, key=PUBLISHED.get)
        (fault,) = check(LINES, PUBLISHED | {name: PUBLISHED[name] * 106 // 100})
        self.assertIn("has grown", fault)

    def test_a_table_whose_heading_was_renamed_fails(self):
        for heading in {name.heading for name in PUBLISHED}:
            page = [line + "s" if line.startswith("#") and line.lstrip("# ") == heading else line for line in LINES]
            self.assertTrue(any(repr(heading) in fault for fault in check(page, PUBLISHED)), heading)


if __name__ == "__main__":
    unittest.main(buffer=True)
