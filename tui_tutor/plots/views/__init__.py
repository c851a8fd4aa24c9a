"""Every view, by the name that a lesson calls it."""

from tui_tutor.plots.views import (
    cost,
    degrees,
    descent,
    fit,
    gallery,
    history,
    landscape,
    penalty,
    residuals,
    slice,
    space,
    surface,
)
from tui_tutor.plots.views.base import View

VIEWS: dict[str, View] = {
    "fit": fit.VIEW,
    "residuals": residuals.VIEW,
    "history": history.VIEW,
    "slice": slice.VIEW,
    "landscape": landscape.VIEW,
    "surface": surface.VIEW,
    "descent": descent.VIEW,
    "penalty": penalty.VIEW,
    "space": space.VIEW,
    "gallery": gallery.VIEW,
    "degrees": degrees.VIEW,
    "cost": cost.VIEW,
}
