"""The whole lab with no script."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from tui_tutor.course.catalogue import BUNDLED, lesson_files
from tui_tutor.course.document import Document, read_document
from tui_tutor.course.format import FORMAT, LessonFile
from tui_tutor.course.kinds.explain import Explain
from tui_tutor.course.lesson import Lesson, load_lesson
from tui_tutor.course.logbook import Logbook, Stop
from tui_tutor.course.session import Session
from tui_tutor.errors import TutorError, near_match
from tui_tutor.lab.data import Data
from tui_tutor.lab.formula import Formula
from tui_tutor.lab.prose import Prose
from tui_tutor.lab.scene import Scene
from tui_tutor.plots.views import VIEWS
from tui_tutor.progress import Progress
from tui_tutor.text import counted

_ACTIONS = [
    *("descent", "rate", "fit", "loss", "optimiser", "scaling", "rivals", "misses", "add", "delete", "outlier"),
    *("split", "origin", "log", "search", "race"),
]
_FIRST_VIEWS = ["fit", "landscape", "descent", "residuals"]
_DIALS_OF_SETTINGS = {"deming": "ratio", "log": "threshold", "minibatch": "batch"}


def built_in(name: str = "flats") -> list[Data]:
    """A data set of the bundled lessons, then any that a lesson shows beside it."""
    known: list[str] = []
    for path in lesson_files(BUNDLED):
        known += read_document(path).tree.get("data", ())
        if name in known:
            lesson = load_lesson(path)
            beside = next((scene.sets for scene in lesson.scenes if scene.sets and name in scene.sets), [])
            return [lesson.sets[each] for each in dict.fromkeys([name, *beside])]
    raise TutorError(f"There is no file named '{name}', nor a built-in data set.{near_match(name, {*known})}")


class Sandbox(Session):
    scripted = False
    logbook_type = Logbook

    def __init__(self, title: str, scene: Scene, sets: Sequence[Data] = ()) -> None:
        step = Explain(id="explore", say=Prose(""), scene=scene)
        file = LessonFile(format=FORMAT, id="explore", title=title, steps=[step])
        lesson = Lesson(file, [scene], {data.name: data for data in sets}, Document(Path(title)))
        super().__init__(f"Explore · {title}", [Stop(lesson, 0)], Progress(None), "")
        self._offer_what_matters()

    @classmethod
    def of_data(
        cls, sets: Sequence[Data], view: str | None = None, loss: str = "squared", skipped: int = 0
    ) -> "Sandbox":
        data, several = sets[0], len(sets[0].x_names) > 1
        unfit = ["degrees" if several else "space", *["gallery"] * (len(sets) == 1)]
        views = [name for name in dict.fromkeys([*["space"] * several, *_FIRST_VIEWS, *VIEWS]) if name not in unfit]
        scene = Scene(
            data=data.name,
            sets=[each.name for each in sets] if len(sets) > 1 else None,
            views=[view] if view else views,
            show=["residuals", "tangent", "ties"],
            controls=_ACTIONS,
            loss=loss,
            scaling="standardised",  # under which descent converges whatever the units
        )
        sandbox = cls(
            f"{data.name} · {counted(len(data), 'row')}" + f", {skipped:,} skipped" * bool(skipped), scene, sets
        )
        sandbox.notice = f"{data.credit} {sandbox.lab.problem.best.caveat}".strip()
        return sandbox

    @classmethod
    def of_curve(cls, text: str) -> "Sandbox":
        curve, controls = Formula(text), ["w", "zoom", "descent", "rate", "optimiser", "log"]
        scene = Scene(curve=curve, views=["slice", "descent"], show=["tangent"], controls=controls, w=[Formula("3")])
        curve.value({"w": 1.0})  # a misspelt name is best reported here, in its own words
        return cls(text, scene)

    def do(self, text: str) -> None:
        race = self.lab.race
        super().do(text)
        self.notice = self.notice.replace(" in this step", "")
        if self.lab.race is not race and "cost" in self.lab.views:  # unseen, it would seem to do nothing
            super().do("view cost")
        self._offer_what_matters()

    def enter(self, text: str = "") -> None:
        self.notice = "There are no steps here: the lab is yours. Help lists all that it can do."

    def _offer_what_matters(self) -> None:
        """Keep Tab's round short: only the dials that do something in the front view and the present settings."""
        lab = self.lab
        if not lab.on_curve:
            settings = (lab.settings.loss, lab.settings.optimiser)
            dials = ["w", "b", *VIEWS[lab.views[0]].dials, "point", *["degree"] * (len(lab.data.x_names) == 1)]
            dials += [dial for setting, dial in _DIALS_OF_SETTINGS.items() if setting in settings]
            lab.scene = structs.replace(lab.scene, controls=[*dials, *_ACTIONS, *["data"] * bool(lab.scene.sets)])
