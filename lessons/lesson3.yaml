format: 1
id: lesson3
title: Every line has a loss
minutes: 18

data:
  hikes:
    points: [
      [1, 3], [1.5, 3], [2, 6], [2.5, 13], [3, 15], [3.5, 15],
      [4, 18], [4.5, 17], [5, 22], [5.5, 20], [6, 24], [6.5, 24]]
    x: time (hours)
    y: distance (km)
    credit: Invented data.
  two-hikes:
    points: [[1, 5], [2, 7]]
    x: time (hours)
    y: distance (km)
    credit: Invented data.
  cocoa-stall:
    points: [
      [-8, 99], [-7, 84], [-6, 76], [-4, 80], [-3, 65], [-1, 72], [0, 56],
      [0, 67], [1, 62], [3, 42], [4, 44], [6, 25], [7, 35], [8, 33]]
    x: temperature (°C)
    y: cups sold
    credit: Invented data.

glossary:
  parameter: A number in the model that fitting is free to change, such as w or b.
  loss curve: The loss plotted against one parameter. Each point on it stands for a whole line.
  minimum: The place where the loss is lowest.
  loss landscape: The loss of every pair of w and b, pictured as the height of the ground. Also called the loss surface.
  contour: A ring on a map of the loss landscape. All the spots on it have the same loss.
  grid search: Trying every combination of some chosen parameter values, and keeping the best.
  local minimum: A place that is lower than everything close by, though somewhere further off may be lower still.
  convex: >-
    Shaped like a bowl: a string pulled tight between any two points on it never passes below it. Every local minimum
    is then as low as the loss can go.

steps:
  - id: meet-the-curve
    kind: explain
    scene:
      data: hikes
      intercept: false
      views: [fit, slice]
      show: [residuals]
      controls: [w]
      w: 2
      w_range: [0, 8]
      nudge: {w: 0.25}
    say: >-
      Here are {n} invented hikes. In 0 hours you walk 0 km, so we fix b at 0 and use ŷ = w·x. That leaves one
      *parameter*, or number to choose: the slope. Tilt the line with `←` `→`. The ball ◉ marks your slope and its
      MSE.
    hints:
      - The ball's place across is your slope, and its height is your line's MSE.

  - id: one-point-one-line
    kind: choice
    idea: the loss curve
    scene: {controls: [w], w: 6.5}
    say: >-
      The U shape is the *loss curve*: slope w across, MSE up. What does one point on it stand for?
    options:
      - say: One line, and how badly it misses the hikes.
        right: true
      - say: One hike, and how badly the line misses it.
        name: loss curve taken for the data
        why: Each MSE is a mean over all {n} hikes. Single hikes appear only in the scatter plot.
      - say: One time, and the distance predicted for it.
        name: loss curve taken for the model
        why: That describes a point on the line itself. The loss curve has no axis for time or distance.
    hints:
      - Move the ball with `←` `→`. What changes in the scatter plot?
    then: >-
      The ball stands for the line ŷ = {w}·x, with its MSE of {mse:1}. The curve scores every slope at once.

  - id: plot-a-point
    kind: number
    idea: the loss curve
    given: {slope: [1, 2, 6, 7]}
    scene:
      data: two-hikes
      intercept: false
      show: [residuals]
      w: slope
      x_range: [0, 2.5]
      y_range: [0, 15]
      readout: []
    say: >-
      Work out one point of a loss curve yourself, for just two invented hikes: {y[1]} km in {x[1]} hour, and {y[2]}
      km in {x[2]} hours. What is the MSE of the line ŷ = {w}·x?
    review: >-
      Two invented hikes cover {y[1]} km in {x[1]} hour, and {y[2]} km in {x[2]} hours. For the model ŷ = w·x, how
      high is their MSE loss curve at w = {w}?
    answer: mse
    hints:
      - The line predicts {predictions[1]} km and {predictions[2]} km. Find each residual, square it, and take the mean.
      - The residuals are {residuals[1]} and {residuals[2]}, so work out ({residuals[1]^2} + {residuals[2]^2}) ÷ 2.
    then: So their loss curve passes through ({w}, {mse}). Do that for every slope, and you have drawn it all.

  - id: find-the-bottom
    kind: task
    idea: the loss curve
    scene:
      data: hikes
      intercept: false
      views: [fit, slice]
      show: [residuals]
      controls: [w]
      w: 7
      w_range: [0, 8]
      nudge: {w: 0.25}
    say: >-
      Back to all {n} hikes. This time, ignore the dots and watch only the ball. Move it with `←` `→` to the curve's
      lowest point, its *minimum*.
    goal: mse <= 1.02 * best.mse
    solution: [w down 12]
    hints:
      - Go whichever way makes the MSE fall, and stop before it rises again.
      - The bottom is at w = {best.w}.
    then: >-
      Now look at the dots: the line fits, at {w:1} km an hour. Fitting a line and finding the bottom of a curve are the
      same job.
    note: The hikes' loss curve has its minimum at w = {best.w}, where the MSE is {best.mse:1}.

  - id: twice-as-far
    kind: predict
    idea: the loss curve
    scene:
      w: best.w + 1
      readout: ["MSE {mse:1}", "extra loss {mse - best.mse:1}"]
    say: >-
      This slope is 1 too steep, which adds {start.mse - best.mse:1} to the lowest MSE. What will happen to that extra
      loss if the slope is 3 too steep?
    options:
      - say: The extra loss is 3 times as big.
        why: That would need a curve with straight sides, like a V.
      - say: The extra loss is 6 times as big.
        why: The 3 gets squared, and squaring is not doubling.
      - say: The extra loss is 9 times as big.
        right: true
    shuffle: false
    run: Move the ball with `→` until w is {best.w + 3}.
    goal: near(w, best.w + 3, 0.03)
    solution: [w up 8]
    hints:
      - Now w is {w}. Take it to {best.w + 3}.
    then: >-
      It went from {start.mse - best.mse:1} to {mse - best.mse:1}, because 3² = 9. The curve is a parabola: steep far
      from the minimum, and almost level close to it.

  - id: meet-the-map
    kind: explain
    scene:
      data: cocoa-stall
      views: [landscape, fit]
      show: [residuals]
      controls: [w, b]
      w: -1
      b: 45
      w_range: [-9, 1]
      b_range: [35, 85]
      nudge: {w: 0.5, b: 2.5}
    say: >-
      A cocoa stall's {n} invented days need both w and b. So the curve becomes a map: w across, b up, and the MSE as
      the height of the ground. This is the *loss landscape*, and ✕ is its lowest spot. Every spot is a line. Walk
      about with `←` `→` `↑` `↓`.
    hints:
      - Walking across the map tilts the line. Walking up the map lifts it.

  - id: same-ring
    kind: predict
    idea: the loss landscape
    scene: {w: -1, b: 60}
    say: >-
      Each ring is a *contour*: it joins lines with equal MSE. Your line is too flat. How will the line look at the
      top of your ring, straight above ✕?
    options:
      - say: The line is well tilted, but too high.
        right: true
      - say: The line is well centred, but too steep.
        why: Straight above ✕, w is the same as the best line's. Only b differs.
      - say: The line is too flat, just as before.
        why: An equal MSE does not mean the same line.
    run: Walk to w = −4 with `←`, and to b = 75 with `↑`.
    goal: near(w, -4, 0.06) and near(b, 75, 0.3)
    solution: [b up 6, w down 6]
    hints:
      - You are at w = {w} and b = {b}. Take one of them to its target, then the other.
    then: >-
      The first line was too flat and this one is too high, yet both score {mse:0}. Lines on one contour are equally
      bad, each in its own way.
    note: Two very different lines on one contour both had an MSE of {mse:0}.

  - id: walk-to-the-bottom
    kind: task
    idea: the loss landscape
    scene: {w: -8, b: 42.5}
    say: >-
      Smaller rings are lower ground. Walk to the middle of them with `←` `→` `↑` `↓`, and watch the line follow you
      into the dots.
    goal: mse <= 1.1 * best.mse
    solution: [w up 8, b up 7]
    hints:
      - Cross the rings rather than follow them. Each one that you cross inwards lowers the MSE.
      - The lowest ground is at w = {best.w} and b = {best.b}.
    then: >-
      The bottom of the landscape is the least squares line: {best.b} cups at 0 °C, and {-best.w} fewer for each degree
      warmer.

  - id: the-valley
    kind: task
    idea: the loss landscape
    scene:
      data: hikes
      views: [landscape, fit]
      controls: [w, b]
      w: 2
      b: 7
      w_range: [0, 8]
      b_range: [-16, 16]
      nudge: {w: 0.25, b: 1}
    say: >-
      Not every landscape is round. Let the hikes' line have an intercept, and their map is a long, slanting valley.
      Follow its floor down to ✕ with `←` `→` `↑` `↓`. Can one key alone take you there?
    goal: mse <= 1.1 * best.mse
    solution: [w up 2, b down 2, w up 2, b down 2, w up 2, b down 2, w up 2, b down 1]
    hints:
      - Take turns. Tap `→` once, then `↓` once.
      - The lowest ground is near w = {best.w:0} and b = {best.b:0}.
    then: >-
      It took both: this is the fight between slope and intercept, seen from above. Every hike has x above 0, so
      tilting lifts every prediction. The cocoa days sit evenly around 0 °C, so there one end rose as the other fell.

  - id: try-a-grid
    kind: predict
    idea: grid search
    scene:
      data: cocoa-stall
      views: [landscape, fit]
      controls: [search]
      w: 0
      b: 40
      w_range: [-11, 1]
      b_range: [33, 93]
      grid: 4
    say: >-
      With no formula and no eyes, how could a computer find the bottom? *Grid search* picks {grid} evenly spaced slopes
      and {grid} intercepts, tries every pair, and keeps the best. How many lines is that?
    answer: grid^2
    within: 0
    unit: lines
    run: Press `f` to search the grid.
    goal: tried > 0
    solution: [search]
    hints:
      - Press `f`. Each + on the map is a line that was tried.
    then: >-
      Each slope meets each intercept: {grid} × {grid}. The winner's MSE is {mse:0}, but the true minimum, {best.mse:0},
      fell between the grid's points.

  - id: a-finer-grid
    kind: task
    idea: grid search
    scene: {controls: [grid, search], do: [search]}
    say: >-
      A finer grid leaves smaller gaps, though it can still be unlucky. Raise the grid size with `↑`, then press `f`
      to search again. Keep going until you are within 10% of the best MSE.
    goal: mse <= 1.1 * best.mse
    solution: [grid up 4, search]
    hints:
      - A grid can straddle the minimum and miss it. Go up a size, and press `f` again.
      - Try a grid size of 8.
    then: >-
      That search scored {tried} lines to reach {mse:1}, against the best of {best.mse:1}. Nearly all of them were
      nowhere near the answer.
    note: Grid search tried {tried} lines to come within 10% of the best MSE.

  - id: count-the-cost
    kind: number
    idea: grid search
    given: {values: [4, 5, 6, 10], knobs: [3, 4, 6]}
    scene: {grid: values, do: [search]}
    say: >-
      With {values} values for each of two parameters, a grid search makes {tried} tries. Each new feature, such as
      rain or wind, brings another parameter. How many tries for {knobs} parameters, at {values} values each?
    review: >-
      A model has {knobs} parameters, and a grid search gives each of them {values} values. How many tries does it
      make?
    answer: values^knobs
    unit: tries
    mistakes:
      - if: [values * knobs, values^2 * (knobs - 1), values^2 + values * (knobs - 2)]
        name: cost taken to add up
        say: The costs do not add. Each value of a new parameter needs the whole of the old grid again, so multiply.
      - if: knobs^values
        name: power upside down
        say: That is {knobs} multiplied {values} times over. You want {values}, once for each parameter.
    hints:
      - A third parameter repeats all {tried} tries for each of its {values} values.
      - Multiply by {values} once for each parameter. You can type {values}^{knobs}.
    then: Every new parameter multiplies the work by {values}, however many there were before.

  - id: twenty-parameters
    kind: choice
    idea: grid search
    scene: {grid: 10, do: [search]}
    say: >-
      Twenty parameters is still a tiny model. At {grid} values each, and a billion tries a second, about how long would
      its grid search take?
    options:
      - say: Three hours.
        why: That would cover 13 parameters. Seven more multiply it by ten million.
      - say: Three years.
        why: That would cover 17 parameters. Three more multiply it by a thousand.
      - say: Three thousand years.
        right: true
      - say: Three million years.
        why: That would cover 23 parameters. Three fewer divide it by a thousand.
    shuffle: false
    hints:
      - The count is 1 with 20 zeros. A billion has 9 zeros, and a year is about 30 million seconds.
      - That leaves 100,000 million seconds. Divide them by 30 million.
    then: >-
      The count is 1 with 20 zeros, which takes about {round(grid^20 / 1e9 / (365.25 * 24 * 3600), -2)} years. We
      cannot look everywhere. We need to use the landscape's shape.

  - id: turn-the-bowl
    kind: task
    idea: convex losses
    scene:
      data: cocoa-stall
      views: [surface]
      controls: [turn, tilt]
      w: -1
      b: 60
      w_range: [-9, 1]
      b_range: [35, 85]
      turn: 60
      tilt: 20
      readout: ["turn {turn}°", "tilt {tilt}°"]
    say: >-
      Here is the cocoa landscape in 3D, with the MSE as its height. Turn it to 0° with `←` `→`, looking for a second
      dip. Then tilt it to 90° with `↑`.
    goal: tilt >= 90 and near(turn, 0, 1)
    solution: [turn down 6, tilt up 7]
    hints:
      - The turn is {turn}° and needs to be 0°. The tilt is {tilt}°, and 90° looks straight down.
    then: >-
      From above, it is the map again: w across, b up, and rings of equal MSE. It is one smooth bowl, with no second
      dip.

  - id: a-false-bottom
    kind: predict
    idea: convex losses
    scene:
      curve: (w^2 - 4)^2 / 4 + w + 3
      controls: [w]
      w: 3
      w_range: [-3.2, 3.2]
      nudge: {w: 0.1}
    say: >-
      Not all losses are so kind. This invented one has two dips. Suppose you walk in fog, and only ever take small
      steps downhill. Where will you stop?
    options:
      - say: You stop in the nearer, shallower dip.
        right: true
      - say: You stop in the further, deeper dip.
        why: To get there you would have to climb.
      - say: You stop on the hump between the dips.
        why: The hump is uphill from either dip.
    run: Step downhill with `←` for as long as the height keeps falling.
    goal: near(w, 1.86, 0.05)
    solution: [w down 11]
    hints:
      - Stop where one more step either way would take you up, near w = 1.9.
    then: >-
      Both ways lead up, yet this is not the lowest ground. It is a *local minimum*, and in fog you could not tell it
      from the real one.

  - id: what-convex-promises
    kind: choice
    idea: convex losses
    multiple: true
    scene: {data: cocoa-stall, views: [surface], w: -1, b: 60, w_range: [-9, 1], b_range: [35, 85], controls: [turn, tilt]}
    say: >-
      The MSE of a line is *convex*: pull a string tight between any two spots on its landscape, and the string never
      goes underground. What does that promise? Pick all that apply.
    review: >-
      The MSE of a line is convex. What does that promise? Pick all that apply.
    options:
      - say: If no direction leads downhill, no other line is better.
        right: true
      - say: Halfway between two equally bad lines, the MSE is no higher.
        right: true
      - say: If you keep walking downhill, the MSE will reach zero.
        name: best loss taken for zero
        why: The bottom is only the lowest loss on offer. Here it is {best.mse:0}, not zero.
      - say: If no direction leads downhill, the line suits the data well.
        name: best taken for good
        why: Points that follow a curve still give a convex bowl. Its bottom is just the least bad straight line.
    hints:
      - Convex describes the landscape's shape. It says nothing about how low the bottom is.
      - Tie the string between two spots of equal height. Where is the ground under its middle?
    then: >-
      No false bottoms! And so long as the x values are not all the same, the MSE has just one lowest point. Bigger
      models, such as neural networks, come with no such promise.
    note: The MSE of a line is convex, so the cocoa bowl has no false bottom, only its true minimum of {best.mse:0}.

  - id: quiz-read-the-map
    kind: choice
    idea: the loss landscape
    given: {lean: [-3, 3], lift: [-15, 15]}
    scene:
      data: cocoa-stall
      views: [landscape]
      w: best.w + lean
      b: best.b + lift
      w_range: [-9, 1]
      b_range: [35, 85]
    say: Read this map of the cocoa stall's loss. How should the line at ◉ change to become the best line?
    review: >-
      This is a contour map of a line's MSE. How should the line at ◉ change to become the best line?
    options:
      - say: Tilt it to a higher w, and slide it up.
        right: lean < 0 and lift < 0
        why: >-
          Raising w takes ◉ {"towards" if lean < 0 else "away from"} the middle of the rings, and raising b takes it
          {"towards" if lift < 0 else "away from"} the middle.
      - say: Tilt it to a higher w, and slide it down.
        right: lean < 0 and lift > 0
        why: >-
          Raising w takes ◉ {"towards" if lean < 0 else "away from"} the middle of the rings, and lowering b takes it
          {"towards" if lift > 0 else "away from"} the middle.
      - say: Tilt it to a lower w, and slide it up.
        right: lean > 0 and lift < 0
        why: >-
          Lowering w takes ◉ {"towards" if lean > 0 else "away from"} the middle of the rings, and raising b takes it
          {"towards" if lift < 0 else "away from"} the middle.
      - say: Tilt it to a lower w, and slide it down.
        right: lean > 0 and lift > 0
        why: >-
          Lowering w takes ◉ {"towards" if lean > 0 else "away from"} the middle of the rings, and lowering b takes it
          {"towards" if lift > 0 else "away from"} the middle.
    shuffle: false
    hints:
      - The best line is in the middle of the rings. Across the map is w, and up it is b.
    then: You mended a line without seeing a single data point. The landscape was enough.

  - id: recap
    kind: explain
    scene:
      data: cocoa-stall
      views: [surface, fit]
      show: [residuals]
      controls: [w, b, turn, tilt]
      w: -1
      b: 50
      w_range: [-9, 1]
      b_range: [35, 85]
      nudge: {w: 0.5, b: 2.5}
    say: >-
      Every line is a spot on a landscape, and the best is at the bottom. Searching everywhere costs too much, but in
      a convex bowl you can just walk downhill. First, a doubt: this bowl came from squaring the misses. In lesson 4,
      one stray point puts that choice to the test.
