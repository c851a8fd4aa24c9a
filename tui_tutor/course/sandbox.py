"""The whole lab with no script."""

from pathlib import Path

from tui_tutor.course.catalogue import BUNDLED, lesson_files
from tui_tutor.course.document import Document, read_document
from tui_tutor.course.format import FORMAT, LessonFile
from tui_tutor.course.kinds.explain import Explain
from tui_tutor.course.lesson import Lesson, load_lesson
from tui_tutor.course.session import Session, Stop
from tui_tutor.errors import TutorError, near_match
from tui_tutor.lab.data import Data
from tui_tutor.lab.prose import Prose
from tui_tutor.lab.scene import Scene
from tui_tutor.plots.views import VIEWS
from tui_tutor.progress import Progress

_CONTROLS = [
    *("w", "b", "descent", "rate", "fit", "loss", "optimiser", "scaling", "misses", "point", "add", "delete"),
    *("outlier", "split", "origin", "log", "search", "race", "turn", "tilt", "guide", "miss", "batch"),
]
_ONE_FEATURE = ["degree", "ratio"]
_FIRST_VIEWS = ["fit", "landscape", "descent", "residuals"]


def built_in(name: str = "flats") -> Data:
    """A data set of the bundled lessons, by name."""
    known = {key: path for path in reversed(lesson_files(BUNDLED)) for key in read_document(path).tree.get("data", ())}
    if name not in known:
        raise TutorError(f"There is no file named '{name}', nor a built-in data set.{near_match(name, known)}")
    return load_lesson(known[name]).sets[name]


class Sandbox(Session):
    scripted = False

    def __init__(self, data: Data, view: str | None = None, loss: str = "squared", notes: str = "") -> None:
        several = len(data.x_names) > 1
        unfit = ("gallery", "degrees" if several else "space")
        views = [name for name in dict.fromkeys([*["space"] * several, *_FIRST_VIEWS, *VIEWS]) if name not in unfit]
        scene = Scene(
            data=data.name,
            views=[view] if view else views,
            show=["residuals", "tangent"],
            controls=_CONTROLS + _ONE_FEATURE * (not several),
            loss=loss,
            scaling="standardised",  # under which descent converges whatever the units
        )
        step = Explain(id="explore", say=Prose(""), scene=scene)
        file = LessonFile(format=FORMAT, id="explore", title=data.name, steps=[step])
        lesson = Lesson(file, [scene], {data.name: data}, Document(Path(data.name)))
        super().__init__(f"Explore · {data.name}", [Stop(lesson, 0)], Progress(None), "")
        self.notice = f"{notes or data.credit} {self.lab.problem.best.caveat}".strip()

    def enter(self, text: str = "") -> None:
        self.notice = "There are no steps here: the lab is yours. Help lists all that it can do."
