"""Drawing a session: header, plots, readout, words and footer."""

from functools import lru_cache

from tui_tutor.course.readout import line_readout, search_readout
from tui_tutor.course.session import Session
from tui_tutor.display import panel
from tui_tutor.display.desk import ask_for_room
from tui_tutor.display.entry import Entry
from tui_tutor.display.keys import Offer, offers
from tui_tutor.display.stage import CODE_HEIGHT, CODE_WIDTH, Tile, carve, draw_code, draw_sheet, draw_views
from tui_tutor.display.typeset import Line, flow, key_name, write_header, write_lines
from tui_tutor.plots.cells import Box, Cells, Ink
from tui_tutor.plots.glyphs import Glyphs

WIDE = 110  # columns from which the words sit beside the plots
LEAST_PLOT = 10  # rows that a step must leave for its plots at 80×24
_DOTS = {"alone": "●", "helped": "●", "skipped": "·", None: "○"}
_ALWAYS = Offer("?", "help"), Offer("q", "quit")


class Layout:
    """Where things go, for one step at one size. Parts may grow but do not shrink, so the plot holds still."""

    def __init__(self) -> None:
        self.stage = self.code = Box(0, 0, 0, 0)
        self.tiles: list[Tile] = []
        self._beside = True  # until that proves too tight
        self._word_rows = self._footer_rows = 0
        self._readout_rows = 1

    def draw(
        self, session: Session, entry: Entry, cells: Cells, keys: list[Offer] | None = None, editing: bool = False
    ) -> None:
        """`keys` replaces the usual footer. While `editing`, a code step's box is left blank for the editor."""
        self._beside &= session.scripted and cells.width >= WIDE
        readout = self._readout(session, cells)
        self._readout_rows = max(self._readout_rows, len(readout))
        if not self._footer_rows:
            needed = (*(offer for offer in offers(session, False) if offer.needed), *_ALWAYS)
            self._footer_rows = min(len(_footer(needed, 9, cells.width, cells.glyphs)), 2)
        free = cells.height - 1 - self._readout_rows - self._footer_rows
        if not (self._words_beside(session, entry, cells, free) or self._words_below(session, entry, cells, free)):
            self.stage, self.tiles = Box(0, 0, 0, 0), []
            ask_for_room(cells)
            return
        _header(session, cells)
        self._draw_stage(session, cells, editing)
        if self._beside and not self.tiles:  # the words, and a table or code, have squeezed the plots out
            self._beside = False
            cells.clear()
            self.draw(session, entry, cells, keys, editing)
            return
        # The readout is set into a rule, which parts the plots from the words without costing a row.
        cells.write(0, 1 + self.stage.height, "─" * cells.width, Ink.FAINT)
        write_lines(cells, 0, 1 + self.stage.height, [Line(f" {line.text} ") for line in readout])
        hidden = len({tile.view for tile in self.tiles}) < len(session.lab.views) > 1
        offered = tuple(keys or (*offers(session, hidden), *_ALWAYS))
        write_lines(
            cells, 1, cells.height - self._footer_rows, _footer(offered, self._footer_rows, cells.width, cells.glyphs)
        )

    def _readout(self, session: Session, cells: Cells) -> list[Line]:
        lab = session.lab
        line, search = line_readout(session.visit), search_readout(lab)
        apart = ("descent" in lab.controls or lab.runs) and not self._beside  # a descent's readout needs room to grow
        groups = [line, search] if apart else [line + search]
        return [row for group in groups for row in flow(group, cells.width - 2, cells.glyphs)]

    def _words_beside(self, session: Session, entry: Entry, cells: Cells, free: int) -> bool:
        width = min(max(cells.width // 3, 40), 60)
        self._beside = self._beside and (words := panel.Words(session, entry, width, cells.glyphs, True)).height <= free
        if self._beside:
            self.stage = Box(width + 4, 1, cells.width - width - 5, free)
            cells.rule(width + 2, 1, free)
            words.write(cells, 1)
        return self._beside

    def _words_below(self, session: Session, entry: Entry, cells: Cells, free: int) -> bool:
        width = cells.width - 2
        words = panel.Words(session, entry, width, cells.glyphs, False)
        self._word_rows = self._word_rows or min(panel.tallest(session.visit, width, cells.glyphs), free - LEAST_PLOT)
        rows = max(self._word_rows, words.height)
        if rows > free:
            return False
        if not session.notice:  # which passes with the next key
            self._word_rows = rows
        self.stage = Box(1, 1, width, free - rows)
        words.write(cells, 1 + self.stage.height + self._readout_rows)
        return True

    def _draw_stage(self, session: Session, cells: Cells, editing: bool) -> None:
        visit, room = session.visit, self.stage
        if visit.code is not None:
            self.code, room = carve(room, CODE_WIDTH, CODE_HEIGHT)
            if not editing:
                draw_code(visit.code, cells, self.code)
        elif rows := visit.sheet():
            room = draw_sheet(rows, cells, room)
        self.tiles = draw_views(session.lab, cells, room)


def _header(session: Session, cells: Cells) -> None:
    place = f"{session.at + 1}/{len(session.stops)}"
    dots = "".join("◉" if index == session.at else _DOTS[outcome] for index, outcome in enumerate(session.outcomes))
    fits = cells.measure(session.title + dots + place) + 5 <= cells.width
    write_header(cells, session.title, (f"{dots} {place}" if fits else place) * session.scripted)


@lru_cache(maxsize=16)
def _footer(keys: tuple[Offer, ...], rows: int, width: int, glyphs: Glyphs) -> list[Line]:
    """As many keys as fit in the rows, dropping the least useful first."""
    kept = sorted(keys, key=lambda offer: (offer not in _ALWAYS, not offer.needed, offer.key not in ("v", "h")))
    while True:
        pieces = (f"{key_name(offer.key)} {offer.label}" for offer in keys if offer in kept)
        if len(lines := flow(pieces, width - 1, glyphs, 2)) <= rows:
            return [line._replace(ink=Ink.FAINT) for line in lines]
        kept.pop()
