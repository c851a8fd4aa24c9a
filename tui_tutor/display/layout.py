"""Drawing a session: header, plots, readout, words and footer."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count

from tui_tutor.course.kinds.code import CodeVisit
from tui_tutor.course.readout import line_readout, search_readout
from tui_tutor.course.session import Session
from tui_tutor.display import panel
from tui_tutor.display.desk import ask_for_room
from tui_tutor.display.keys import Offer, offers
from tui_tutor.display.panel import Entry
from tui_tutor.display.stage import CODE_WIDTH, Tile, carve, draw_code, draw_sheet, draw_views
from tui_tutor.display.typeset import Line, flow, key_name, wrap, write_header, write_lines
from tui_tutor.plots.cells import Box, Cells, Ink
from tui_tutor.plots.glyphs import Glyphs

WIDE = 110  # columns from which the words sit beside the plots
LEAST_PLOT = 10  # rows that a step must leave for its plots at 80×24
_DOTS = {"alone": "●", "helped": "●", "skipped": "·", None: "○"}
_ALWAYS = [Offer("?", "help"), Offer("q", "quit")]


@dataclass
class Layout:
    """Where things went in the last frame. Parts grow when they must and never shrink, so the plot holds still."""

    stage: Box = field(default_factory=lambda: Box(0, 0, 0, 0))
    code: Box = field(default_factory=lambda: Box(0, 0, 0, 0))
    tiles: list[Tile] = field(default_factory=list)
    words: int = 0
    readout: int = 1
    footer: int = 1

    def draw(
        self, session: Session, entry: Entry, cells: Cells, keys: list[Offer] | None = None, editing: bool = False
    ) -> None:
        """`keys` replaces the usual footer. While `editing`, a code step's box is left blank for the editor."""
        visit, lab, reply, glyphs = session.visit, session.lab, session.reply, cells.glyphs
        beside = cells.width >= WIDE and cells.height >= 20 and session.scripted
        width = min(max(cells.width // 3, 40), 60) if beside else cells.width - 2

        replying = panel.reply_lines(reply, width, glyphs)
        parts = wrap(visit.question(), width, glyphs), panel.answer_lines(visit.ask, entry, width, glyphs), replying
        words = [row for part in parts if part for row in (*[Line("")] * beside, *part)]
        line, search = line_readout(visit), search_readout(lab)
        groups = [line, search] if ("descent" in lab.controls or lab.runs) and not beside else [line + search]
        readout = [row for group in groups for row in flow(group, cells.width - 2, glyphs)]
        self.readout = max(self.readout, len(readout))
        if not self.tiles:
            self.footer = min(len(_footer(tuple(offers(session, True)), 0, cells.width, glyphs)), 2)
        free = cells.height - 1 - self.readout - self.footer
        if beside and len(words) <= free:
            self.stage, top = Box(width + 4, 1, cells.width - width - 5, free), 1
            cells.rule(width + 2, 1, free)
        elif not beside and len(words) <= free:
            self.words = max(self.words or min(panel.tallest(visit, width, glyphs), free - LEAST_PLOT), len(words))
            self.words = min(self.words, free)
            self.stage = Box(1, 1, cells.width - 2, free - self.words)
            top = 1 + self.stage.height + self.readout
        else:
            self.stage = Box(0, 0, 0, 0)
            ask_for_room(cells)
            return

        _header(session, cells)
        self._draw_stage(session, cells, editing)
        self._draw_readout(readout, cells)
        write_lines(cells, 1, top, words)
        if replying:
            cells.write(1, top + len(words) - len(replying), *panel.sign(reply))
        hidden = len({tile.view for tile in self.tiles}) < len(lab.views) > 1
        footer = _footer(tuple(keys or (*offers(session, hidden), *_ALWAYS)), self.footer, cells.width, glyphs)
        write_lines(cells, 1, cells.height - self.footer, footer[: self.footer])

    def _draw_readout(self, lines: list[Line], cells: Cells) -> None:
        """Set into a rule, which parts the plots from the words without costing a row."""
        cells.write(0, 1 + self.stage.height, "─" * cells.width, Ink.FAINT)
        write_lines(cells, 0, 1 + self.stage.height, [Line(f" {line.text} ") for line in lines])

    def _draw_stage(self, session: Session, cells: Cells, editing: bool) -> None:
        visit, room = session.visit, self.stage
        if isinstance(visit, CodeVisit):
            self.code, room = carve(room, CODE_WIDTH, 16)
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
    """As many keys as fit in the rows, dropping the least useful. With no rows given, the needed keys alone."""
    if not rows:
        keys = (*(offer for offer in keys if offer.needed and offer.key != "v"), *_ALWAYS)
    spare = [offer for offer in keys if offer not in _ALWAYS]
    spare.sort(key=lambda offer: (not offer.needed, offer.key not in ("v", "h")))
    for dropped in count():
        kept = [offer for offer in keys if offer not in spare[max(len(spare) - dropped, 0) :]]
        lines = flow((f"{key_name(offer.key)} {offer.label}" for offer in kept), width - 1, glyphs, 2)
        if not rows or len(lines) <= rows or dropped >= len(spare):
            break
    return [line._replace(ink=Ink.FAINT) for line in lines]
