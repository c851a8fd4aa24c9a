"""Fitting a line by hand on a ready-made Textual plot widget: python line_fitter.py WIDGET POINTS.csv

The scene is that of `tutor explore --view fit`: points, residuals, the line, a readout and a footer.
Only the widget that is named gets imported.
"""

import sys

import numpy as np
from textual.app import App
from textual.widgets import Footer, Static

NUDGES = 25  # that cross the data's range

widget, source = sys.argv[1:]
x, y = np.loadtxt(source, delimiter=",", skiprows=1).T
across, upward = [x.min(), x.max()], [y.min(), y.max()]

if widget == "textual-plotext":
    from textual_plotext import PlotextPlot as Plot

    def draw(plot, strokes):
        plot.plt.clear_data()
        for xs, ys, colour in strokes:
            plot.plt.plot(xs, ys, marker="braille", color=colour)
        plot.plt.scatter(x.tolist(), y.tolist(), marker="●", color="blue")
        plot.plt.xlim(*across)
        plot.plt.ylim(*upward)
        plot.refresh()

else:
    from textual_plot import HiResMode
    from textual_plot import PlotWidget as Plot

    def draw(plot, strokes):
        plot.clear()
        for xs, ys, colour in strokes:
            plot.plot(xs, ys, line_style=colour, hires_mode=HiResMode.BRAILLE)
        plot.scatter(x, y, marker="●", marker_style="blue")
        plot.set_xlimits(*across)
        plot.set_ylimits(*upward)


class LineFitter(App):
    CSS = "#plot { height: 1fr; }"
    BINDINGS = (
        ("left", "move(-1, 0)", "flatter"),
        ("right", "move(1, 0)", "steeper"),
        ("down", "move(0, -1)", "lower"),
        ("up", "move(0, 1)", "higher"),
    )

    def compose(self):
        self.w, self.b = 0.0, y.mean()
        self.plot, self.readout = Plot(id="plot"), Static()
        self.plot.can_focus = False  # or it would take the arrows for panning
        yield from (self.plot, self.readout, Footer())

    def on_mount(self):
        self.action_move(0, 0)

    def action_move(self, tilt, slide):
        rise = np.ptp(y) / NUDGES
        self.w += tilt * rise / np.ptp(x)
        self.b += slide * rise
        guesses = self.w * x + self.b
        stalks = [([at, at], [seen, guess], "red") for at, seen, guess in np.column_stack([x, y, guesses]).tolist()]
        draw(self.plot, [*stalks, (across, [self.w * end + self.b for end in across], "green")])
        self.readout.update(f"w = {self.w:.2f}  b = {self.b:.2f}  MSE {np.mean((y - guesses) ** 2):.2f}")


LineFitter().run()
