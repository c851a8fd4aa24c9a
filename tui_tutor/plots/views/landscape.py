"""The loss of every slope and intercept, as a contour map."""

import numpy as np

from tui_tutor.lab.plane import Plane
from tui_tutor.lab.state import Lab
from tui_tutor.plots.cells import Ink
from tui_tutor.plots.levels import rings
from tui_tutor.plots.marks import OPTIMUM, Path, Plot, Points
from tui_tutor.plots.views.base import Drag, Pointer, View, line_ink, loss_label, racers, set_to, weight_name
from tui_tutor.text import number

SIZES = (0.1, 0.3, 0.6, 1.0, 1.45)


def draw(lab: Lab) -> list[Plot]:
    plane, best = Plane.of(lab), lab.problem.best
    across, up = axis_names(lab, plane)
    plot = Plot(up, across, plane.across, plane.up, true_angles=lab.shows("scaled"))
    contours = rings(plane, SIZES).places
    plot.add(Path.of_pieces(Ink.FAINT, contours[..., 0], contours[..., 1]), f"equal {loss_label(lab)}")
    if lab.tried is not None:
        plot.add(Points.at(Ink.OTHER, plane.places(lab.tried), "+"), "tried")
    if len(best.ties) > 1:
        plot.add(Path(Ink.BEST, *plane.places(np.vstack([best.ties, best.ties[:1]])).T), "all best")
    trails = [(racer, plane.places(racer.trail()[1])) for racer in racers(lab)]
    for racer, places in trails:
        plot.add(Path(racer.ink, *places.T))
    if not best.caveat:
        plot.add(Points.at(Ink.BEST, plane.places(best.theta), OPTIMUM), "best")
    for racer, places in trails[:-1]:
        plot.add(Points.at(racer.ink, places[-1:], racer.glyph), racer.label)
    w, b = plane.places(lab.theta)[0].tolist()
    plot.add_ball(line_ink(lab), w, b, "you")
    return [plot]


def axis_names(lab: Lab, plane: Plane) -> tuple[str, str]:
    slope = f"slope {weight_name(lab)}"
    if plane.scaling == "raw":
        return slope, "intercept b"
    return f"{slope}, scaled" if plane.scaling == "standardised" else slope, "b for centred x"


def describe(lab: Lab) -> str:
    plane = Plane.of(lab)
    (w, b), (best_w, best_b) = plane.places(np.array([lab.theta, lab.problem.best.theta])).tolist()
    with np.errstate(all="ignore"):
        ring = (rings(plane, SIZES).places[0] - (best_w, best_b)) / (np.ptp(plane.across), np.ptp(plane.up))
        radii = np.hypot(*ring.T)
    shape = "a long, narrow valley" if radii.max() > 3 * radii.min() else "a roundish bowl"
    floor = lab.problem.best.caveat or f"Its lowest point is at {number(best_w)} across and {number(best_b)} up."
    return (
        f"A map of {loss_label(lab)}, with {' across and '.join(axis_names(lab, plane))} up, shows {shape}. {floor} "
        f"You are at {number(w)} across and {number(b)} up."
    )


def grab(lab: Lab, _: Pointer) -> Drag:
    plane = Plane.of(lab)

    def drag(now: Pointer) -> list[str]:
        theta = plane.thetas(np.array([[now.x, now.y]]))[0].tolist()
        return [set_to(lab, weight_name(lab), theta[lab.shown_weight]), set_to(lab, "b", theta[-1])]

    return drag


VIEW = View("a contour map of the loss over slope and intercept", draw, describe, grab, ("grid",))
