format: 1
id: lesson5
title: Walking downhill
minutes: 20

data:
  walks:
    points: [[1, 5], [2, 7], [3, 11], [4, 17]]
    x: time (hours)
    y: distance (km)
    credit: Invented data.
  study:
    points: [[1, 50], [2, 55], [3, 65], [4, 70]]
    x: hours studied
    y: test score
    credit: Invented data.

glossary:
  tangent: The straight line that touches a curve at one spot and has the curve's own tilt there.
  gradient: >-
    The slope of the loss's tangent: how fast the loss changes as a parameter grows. For w it is
    written ∂MSE/∂w, and equals the mean of −2·x·residual. It is also called the derivative.
  learning rate: The number α (alpha) that the gradient is multiplied by to give the size of a step.
  update rule: The step that gradient descent repeats for every parameter, w ← w − α·gradient.
  converge: To close in on one answer, until further steps make no difference that matters.
  overshoot: To step past the bottom and land on the far side.
  diverge: To get further from the answer with every step.
  second derivative: >-
    How fast the gradient changes as w grows. At a level spot, positive means a minimum, negative means
    a maximum, and zero decides nothing.

steps:
  - id: feel-the-slope
    kind: task
    idea: reading a tangent
    scene:
      data: walks
      intercept: false
      views: [slice, fit]
      show: [tangent, residuals]
      controls: [w]
      w: 2
      w_range: [0, 8]
      nudge: {w: 0.25}
    say: >-
      We are fitting ŷ = w·x to {n} invented walks, and the ball marks your line's loss. The straight
      line touching the curve there is the *tangent*: the tilt of the ground under the ball. Move the
      ball with `←` `→` until the tangent is level.
    goal: near(w, best.w, 0.1)
    solution: [w up 8]
    hints:
      - Watch the tangent as you move. Is it getting steeper or flatter?
      - It flattens as the ball gets lower. Take w to {best.w}.
    then: >-
      Level ground, at the very bottom. A computer cannot see the whole curve as you can. It is a
      walker in fog, and the tilt underfoot is all it has to go on.

  - id: measure-the-tilt
    kind: number
    idea: reading a tangent
    given: {here: [1, 2, 3], before: "loss_at(here - 0.1)", after: "loss_at(here + 0.1)"}
    scene: {views: [slice], w: here}
    say: >-
      Let's measure the tilt at w = {here}, with a spot just either side. At w = {here - 0.1} the MSE is
      {before:3}. At w = {here + 0.1} it is {after:3}. A slope is the change in height divided by the
      distance across. What is the tangent's slope?
    answer: (after - before) / 0.2
    mistakes:
      - {if: after - before, name: rise without run, say: "That is the change in height. Divide it by the distance across, 0.2."}
      - {if: (before - after) / 0.2, name: tangent's sign, say: "Right size. But the loss falls as w grows, so the slope is negative."}
      - {if: (after - before) / 0.1, name: half the run, say: "The two spots are 0.2 apart: 0.1 on each side of the ball."}
      - {if: here, name: line's slope for the loss's slope, say: "That is w, the slope of the fitted line. We want the slope of the loss curve."}
    hints:
      - Take the second MSE minus the first. Then see how far w moved.
      - The height changes by {after - before} while w grows by 0.2.
      - Work out {after - before} ÷ 0.2.
    then: >-
      The tangent's slope, {dw}, is called the *gradient*. It is written ∂MSE/∂w, which just means
      "change in MSE per change in w".

  - id: pick-a-direction
    kind: choice
    idea: reading a tangent
    given: {here: [1, 2, 6, 7]}
    scene: {w: here, readout: ["gradient {dw}"]}
    say: >-
      In fog you would know just one thing: the gradient here is {dw}. What should you do to lower the loss?
    options:
      - say: Make w a little bigger.
        right: dw < 0
        name: stepping uphill
        why: A positive gradient says that the loss rises as w grows. That way is uphill.
      - say: Make w a little smaller.
        right: dw > 0
        name: stepping uphill
        why: A negative gradient says that the loss falls as w grows. So a smaller w is uphill.
      - say: Set w equal to {dw}.
        name: gradient taken for a position
        why: The gradient is a tilt, not a place. It says which way the ground rises, and how steeply.
    hints:
      - The sign says what the loss does as w grows. Positive is rising, and negative is falling.
      - Here a bigger w makes the loss {"rise" if dw > 0 else "fall"}, so go {"smaller" if dw > 0 else "bigger"}.
    then: The gradient's sign points uphill, so always go against it. Negative, raise w. Positive, lower w.

  - id: one-square
    kind: explain
    scene: {views: [fit], show: [point], pick: 3, w: 2, nudge: {w: 0.1}, readout: ["r = {point.residual}", "r² = {point.residual^2}", "−2·x·r = {-2 * point.x * point.residual}"]}
    say: |-
      Algebra gives a short cut. Take one point, with residual r. Raise w by a tiny h: ŷ rises by x·h, so the squared miss goes from r² to
        (r − x·h)² = r² − 2·x·r·h + x²·h²
      Tiny times tiny is next to nothing, so ignore h². The change per unit of h is *−2·x·r*. Tap `→` (h = 0.1), and r² moves by about a tenth of that.
    hints:
      - >-
        The marked point starts with r = 5 and x = 3, so −2·x·r is −30. A tenth is −3, and one nudge takes
        r² from 25 to 22.09. The smaller h is, the closer the match.

  - id: every-point-votes
    kind: table
    idea: working out a gradient
    scene: {show: [residuals], w: 2, readout: []}
    say: >-
      Each point's squared miss has its own slope, −2·x·r. Fill in the gaps for ŷ = {w}·x.
    columns:
      - {head: x, value: x}
      - {head: y, value: y}
      - {head: ŷ, value: predictions}
      - head: r = y − ŷ
        value: residuals
        ask: [4]
        mistakes:
          - {if: -residuals, name: residual the wrong way round, say: "A residual is actual minus predicted, y − ŷ."}
      - head: −2·x·r
        value: -2 * x * residuals
        ask: [2, 4]
        total: ask
        mistakes:
          - {if: -2 * residuals, name: the x dropped, say: "Multiply by x too. A tilt moves the line further at a bigger x."}
          - {if: -x * residuals, name: the 2 dropped, say: "That is −x·r. Double it."}
          - {if: 2 * x * residuals, name: gradient's sign, say: "Keep the minus. Raising w shrinks this miss, so its slope is negative."}
    hints:
      - Follow row 1. Its r is {y[1]} − {predictions[1]} = {residuals[1]}, and −2 × {x[1]} × {residuals[1]} = {-2 * x[1] * residuals[1]}.
      - Row 4 has r = {residuals[4]}. The last column is {-2 * x * residuals}, and the sum adds those up.
    then: >-
      The MSE is the mean of the squares, so its gradient is the mean of their slopes:
      {n * dw} ÷ {n} = {dw}. Measuring the tangent at w = {w} gives the same.

  - id: your-own-gradient
    kind: number
    idea: working out a gradient
    given: {here: [3, 5, 6]}
    scene: {views: [slice, fit], show: [tangent, residuals], w: here, readout: []}
    say: >-
      Now one of your own. At w = {w}, the points at x = {x} have residuals r = {residuals}.
      The gradient is the mean of −2·x·r. What is it?
    answer: dw
    hints:
      - Work out −2·x·r for each point, minding the signs. Then take the mean.
      - The {n} slopes are {-2 * x * residuals}.
      - They add up to {n * dw}. Divide that by {n}.
    then: >-
      Yes, {dw}: the tangent {"rises" if dw > 0 else "falls"} as w grows. You found the tilt from the
      residuals alone, with no need to draw the curve.
    note: The gradient is the mean of −2·x·residual. At w = {w} you made it {dw}.

  - id: one-step-by-hand
    kind: number
    idea: taking a step
    given: {here: [1, 2, 6, 7], alpha: [0.01, 0.02, 0.04]}
    scene: {views: [slice], w: here, rate: alpha, readout: ["gradient {dw}", "α = {rate}"]}
    say: |-
      To step against the gradient, subtract a small fraction of it: the *learning rate*, α (alpha). That gives the *update rule*, where ← means "becomes":
        w ← w − α·gradient
      Here w = {w}, α = {rate} and the gradient is {dw}. What does w become?
    answer: next.w
    hints:
      - First multiply the gradient by α. Then take the result away from w.
      - α times the gradient is {rate * dw}.{" Taking away a negative number adds." if dw < 0 else ""}
      - Work out {w} − ({rate * dw}).
    then: >-
      At w = {next.w} the MSE is {next.mse}, down from {mse}. Find the new gradient, step again, and keep
      going. That is all there is to *gradient descent*.
    note: One step of w ← w − α·gradient took you from w = {w} to {next.w}.

  - id: let-it-roll
    kind: predict
    idea: taking a step
    scene: {w: 1, rate: 0.02, controls: [descent], readout: ["gradient {dw:2}"]}
    say: The computer will do the sums now, with α fixed at {rate}. What will its steps look like?
    options:
      - say: Long at first, then shorter.
        right: true
      - say: Short at first, then longer.
        name: descent taken for a real ball
        why: A real ball gathers speed, but this one feels only the tilt where it stands.
      - say: The same length all the way.
        name: step of α
        why: α is fixed, but it is only half of the recipe.
    run: Press `s` a few times for single steps. Then press `Space` to run to the end.
    goal: converged
    solution: [step 3, run]
    hints: [Press `Space` and let it finish.]
    then: >-
      A step is α times the gradient, and the gradient fades near the bottom. So descent brakes by
      itself and closes in on w = {best.w}. We say that it *converges*.

  - id: crawl
    kind: task
    idea: choosing a learning rate
    scene: {rate: 0.0002, controls: [descent, rate], patience: 100, readout: ["MSE {mse}"]}
    say: >-
      Is a tiny α safer? Press `Space` to give this one 100 steps. Then find an α that converges within
      100 steps. For each try, press `r` to put the ball back, raise α with `>`, and run again.
    goal: converged and steps <= 100
    solution: [run, reset, rate up 11, run]
    mistakes:
      - if: converged
        name: counted from an old run
        say: It got there, but in {steps} steps altogether. Press `r` and run afresh, with a bigger α if need be.
      - if: steps >= 100 and rate < 0.01
        name: crawling
        say: After {steps} steps w is {w}, on its way to {best.w}. Raise α a good deal, press `r`, and run again.
    hints:
      - Be bold. Ten times bigger is still small.
      - Set α to 0.02, press `r`, then press `Space`.
    then: >-
      With α = {rate} it took {steps} {"step" if steps == 1 else "steps"}. A tiny α heads the right way, but it
      crawls. So why not make α huge?

  - id: overshoot
    kind: predict
    idea: choosing a learning rate
    scene: {rate: 0.12, controls: [descent], patience: 5000}
    say: >-
      With α = {rate}, the first step goes from w = {start.w} to {start.w - rate * start.dw}. But the bottom is at
      {best.w}, so the ball will *overshoot*. What happens after that?
    options:
      - say: It zigzags in to the bottom.
        right: true
      - say: It climbs on up the far side.
        name: gradient's sign never changes
        why: On the far side the gradient changes sign, so the next step turns back.
      - say: It hops to and fro for ever.
        name: overshooting taken for failure
        why: For that, it would have to land just as high as it took off.
    run: Press `s` a few times and watch where it lands. Then press `Space`.
    goal: converged
    solution: [step 3, run]
    hints: [Press `Space` and let it finish.]
    then: Each jump lands lower than it began, so the next is shorter. It still converges, in {steps} steps.

  - id: diverge
    kind: predict
    idea: choosing a learning rate
    scene: {w: 3, rate: 0.15}
    say: Now α is only a little bigger, {rate}, and the ball starts nearer the bottom. What happens?
    options:
      - say: It zigzags in, and arrives sooner.
        name: bigger taken for faster
        why: Bigger is faster only up to a point, and we have passed it.
      - say: It zigzags in, but arrives later.
        name: overshooting taken for safe
        why: It arrives only if each jump lands lower than it began.
      - say: It zigzags out, and never arrives.
        right: true
    run: Press `s` a few times, with an eye on the MSE. Then press `Space`.
    goal: diverged
    solution: [step 6, run]
    hints: [Press `Space` and let it run until it gives up.]
    then: >-
      Each jump lands higher, where the ground is steeper, so the next is longer still. It *diverges*:
      the ball has left the plot, and the MSE has gone from {start.mse} to {mse}.

  - id: find-the-edge
    kind: task
    idea: choosing a learning rate
    scene: {rate: 0.1, controls: [descent, rate]}
    say: >-
      Somewhere below 0.15 lies an edge. Hunt for the largest α that still converges, to within 0.01.
      First press `[` once, for finer nudges. For each try, change α with `<` or `>`, then press `Space`.
    goal: converged and limit - 0.01 <= rate < limit
    solution: [finer, rate up 6, run]
    mistakes:
      - {if: converged, name: short of the edge, say: "α = {rate} converges, and there is room to go higher."}
      - {if: steps > 0 and rate > limit, name: diverging, say: "α = {rate} is over the edge. Press `r` and try a little lower."}
    hints:
      - You saw 0.12 converge and 0.15 diverge. Try about halfway.
      - Set α to 0.13, press `r`, then press `Space`.
    then: >-
      The edge is {limit}, where each jump lands exactly as high as it began. A narrower bowl would have
      a lower edge. And biggest is not best: you needed {steps} steps, but α = {limit / 2} lands almost dead on in one.
    note: On the walks, α = {rate} still converged, in {steps} steps. Above {limit} descent diverges.

  - id: two-at-once
    kind: number
    idea: taking a step
    given: {alpha: [0.01, 0.02, 0.05]}
    scene:
      data: study
      views: [landscape, fit]
      show: [residuals]
      w: 0
      b: 0
      rate: alpha
      w_range: [-5, 35]
      b_range: [-10, 70]
      y_range: [-5, 100]
    say: >-
      An invented study log brings back b. Raising b lifts every ŷ equally, so its gradient has no x: it is
      the mean of −2·r. Find both gradients first, then move both. From w = {w}, b = {b} the residuals
      are {residuals}. With α = {rate}, w becomes {next.w}. What does b become?
    answer: next.b
    mistakes:
      - {if: db, name: gradient for position, say: "That is b's gradient. Now take the step: b ← b − α·gradient."}
      - {if: b - rate * db / 2, name: the 2 dropped, say: "Half of it. The gradient is −2 times the mean residual."}
      - {if: b - rate * db * n, name: the 1/n dropped, say: "You added up the slopes. The gradient is their mean, so divide by {n}."}
    hints:
      - Find b's gradient from the residuals. Then use b ← b − α·gradient.
      - The mean residual is {mean(residuals)}, so b's gradient is {db}.
      - Work out {b} − {rate} × ({db}).
    then: >-
      One step takes the line to w = {next.w}, b = {next.b}. Together the two gradients point straight
      uphill on the landscape, and descent goes the opposite way.

  - id: down-the-landscape
    kind: task
    idea: taking a step
    scene: {views: [landscape, fit, descent], show: [best, log], controls: [descent, log], rate: 0.1}
    say: >-
      The closed form puts the best line at w = {best.w}, b = {best.b}. Descent is not told that. Press `s`
      to step, and press `u` to rewind. Then press `Space` to finish. Press `v` for the loss after each step.
    goal: converged
    solution: [step 3, undo 2, run]
    hints:
      - Watch the line swing as the path zigzags across the valley. Then press `Space`.
      - The loss curve has a log scale, where equal drops mean equal ratios. Press `y` to compare a plain one.
    then: >-
      It zigzagged into the valley, then crept along the floor for most of its {steps} steps. The two
      answers now agree to the digits shown. More steps would shrink the tiny gap, but never quite close it.
    note: Descent took {steps} steps to reach w = {w}, b = {b}. The formula says {best.w} and {best.b}.

  - id: three-level-spots
    kind: task
    idea: telling level spots apart
    scene:
      curve: w^5 / 5 - 4 * w^3 / 3 + 5
      w: 2
      w_range: [-2.7, 2.7]
      show: [tangent]
      controls: [w]
      nudge: {w: 0.25}
      readout: ["gradient {round(dw, 2)}", "second derivative {round(second, 2)}"]
    say: >-
      Descent stops wherever the gradient is 0, and this curve has three such spots. The *second
      derivative* says how fast the gradient itself grows with w. In this dip it is positive.
      Use `←` `→` to find a level spot where it is negative.
    goal: abs(dw) < 0.5 and second < -5
    solution: [w down 16]
    mistakes:
      - if: abs(w) < 0.1
        name: shelf taken for a maximum
        say: This shelf is level, but its second derivative is 0. Keep going.
    hints:
      - Negative means that the gradient is shrinking, from uphill through level to downhill.
      - That happens on a hilltop. Take w to −2.
    then: >-
      At a level spot, positive means a minimum, curving up like a bowl. Negative means a maximum, like
      this one. The shelf at w = 0 is neither, and there it read 0.

  - id: quiz-zero
    kind: choice
    idea: telling level spots apart
    scene:
      curve: w^4
      w: 0
      w_range: [-1.5, 1.5]
      readout: ["gradient {round(dw, 2)}", "second derivative {round(second, 2)}"]
    say: >-
      Quiz time. This curve is w⁴. Compare its readings with those of a shelf. If all you know of a spot is
      that the gradient and the second derivative are both 0, what is it?
    options:
      - say: It is a minimum.
        name: zero taken for a minimum
        why: This one is. But a shelf gives the same two readings, and it is no minimum.
      - say: It is a maximum.
        name: zero taken for a maximum
        why: It could be, as on −w⁴. But the ball here has those readings at the bottom of a dip.
      - say: It is neither of the two.
        name: zero taken for neither
        why: A shelf is neither. But the ball here has those readings, and it sits at a minimum.
      - say: It is too soon to say.
        right: true
    shuffle: false
    hints:
      - Is the ball on a shelf here? What would the readings be if you turned this curve upside down?
      - A dip, a hilltop and a shelf can all read 0 and 0.
    then: A zero decides nothing. At 0, w⁴ has a minimum, −w⁴ a maximum and w³ a shelf. You must look either side.

  - id: quiz-rescue
    kind: choice
    multiple: true
    idea: choosing a learning rate
    scene: {data: study, views: [descent], w: 0, b: 0, rate: 0.125, do: [step 10]}
    say: This descent on the study log uses α = {rate}. Pick every true statement.
    options:
      - say: The steps are getting longer.
        right: true
      - say: A small enough α would converge.
        right: true
      - say: More steps would bring the loss down.
        name: waiting out divergence
        why: Each jump lands on steeper ground than the last, so waiting only makes it worse.
      - say: Starting nearer the best line would cure it.
        name: start blamed for divergence
        why: The edge depends on the bowl's shape, not on the start. A small zigzag grows too.
    hints:
      - The loss rises with every step. What did the ball do when that happened?
      - It is diverging. Two statements are true, one about the steps and one about α.
    then: The edge for this data is {limit}. When the loss keeps climbing, lower α first.

  - id: recap
    kind: explain
    scene: {data: study, views: [landscape, fit], show: [best], controls: [descent, rate], w: 0, b: 0, rate: 0.05, w_range: [-5, 35], b_range: [-10, 70], y_range: [-5, 100]}
    say: |-
      The gradient is the tangent's slope, and descent steps against it:
        w ← w − α·∂MSE/∂w
      Too small an α crawls, and too big an α diverges. Press `Space` for one more run. It ends where both gradients are 0. Could algebra jump straight there? For a line it can, and that formula is the next lesson.
