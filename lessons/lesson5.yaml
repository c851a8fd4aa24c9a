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
    The slope of the loss's tangent: how fast the loss changes as a parameter grows. It is also called the derivative.
    For a line's MSE, the gradient for w is written ∂MSE/∂w, and equals the mean of −2·x·residual.
  learning rate: The number α (alpha) that the gradient is multiplied by to give the size of a step.
  update rule: The step that gradient descent repeats for every parameter, w ← w − α·gradient.
  converge: To close in on one answer, until further steps make no difference that matters.
  overshoot: To step past the lowest point of the loss and land on the far side.
  diverge: To get further from the answer with every step.
  log scale: An axis on which equal distances multiply by the same amount, as in 1, 10, 100, 1,000.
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
      We are fitting ŷ = w·x to {n} invented walks, and the ball ◉ marks your line's loss. The straight line touching
      the curve there is the *tangent*: the tilt of the ground under the ball. Move the ball with `←` `→` until the
      tangent is level.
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
      Measure the tilt at w = {here} from a spot on each side. At w = {here - 0.1} the MSE is {before:3}, and at w =
      {here + 0.1} it is {after:3}. A slope is the change in height divided by the distance across. What is the
      tangent's slope?
    review: >-
      On this loss curve, the MSE is {before:3} at w = {here - 0.1}, and {after:3} at w = {here + 0.1}. What is the
      tangent's slope at w = {here}?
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
      The tangent's slope is called the *gradient*. It is written ∂MSE/∂w, which just means "change in MSE per change
      in w".

  - id: pick-a-direction
    kind: choice
    idea: reading a tangent
    given: {here: [1, 2, 6, 7]}
    scene: {w: here, readout: ["gradient {dw}"]}
    say: >-
      In fog you would know just one thing: the gradient here is {dw}. What should you do to lower the loss?
    review: >-
      At w = {w}, the gradient of the loss is {dw}. What should you do to lower the loss?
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
    kind: predict
    idea: working out a gradient
    scene:
      views: [fit]
      show: [point]
      pick: 3
      w: 2
      nudge: {w: 0.01}
      readout: ["x = {point.x}", "r = {point.residual}", "r² = {point.residual^2:2}"]
    say: >-
      There is a short cut to the gradient. The point ◆ has x = 3 and residual r = 5, so its square, r², is 25. Adding
      0.01 to w lifts the line there by 3 × 0.01, so r falls by 0.03. How far will r² fall?
    options:
      - say: r² falls by about 0.03.
        name: change in r taken for change in r²
        why: That is how far r falls. Its square falls faster.
      - say: r² falls by about 0.15.
        name: the 2 dropped
        why: That is 5 × 0.03, but a square shrinks in both width and height.
      - say: r² falls by about 0.3.
        right: true
    shuffle: false
    run: Press `→` once, to take w to 2.01, and watch r².
    goal: near(w, 2.01, 0.001)
    solution: [w up]
    hints: ["Now w is {w}. Take it to 2.01."]
    then: |-
      Picture the 5 by 5 square: it loses a thin strip, 5 × 0.03, along two of its edges.
      So its gradient is −0.3 ÷ 0.01 = −30. That is −2 × 3 × 5: two strips, times x, times r. Every point's square has the gradient *−2·x·r*.

  - id: your-own-gradient
    kind: number
    idea: working out a gradient
    given: {here: [1, 2, 3], before: "loss_at(here - 0.1)", after: "loss_at(here + 0.1)"}
    scene: {views: [slice, fit], show: [tangent, residuals], w: here, readout: []}
    say: >-
      MSE is the mean of the squares, so its gradient is the mean of −2·x·r. At x = {x} the residuals are r =
      {residuals}. The first point gives −2 × {x[1]} × {residuals[1]} = {-2 * x[1] * residuals[1]}. Do the other
      three. What is the gradient?
    review: >-
      The line ŷ = {w}·x has residuals of {residuals} at x = {x}. What is the gradient of its MSE, ∂MSE/∂w?
    answer: dw
    hints:
      - Work out −2·x·r for each point, minding the signs. Then take the mean.
      - The {n} points give {-2 * x * residuals}.
      - They add up to {n * dw}. Divide that by {n}.
    then: >-
      Measuring the tangent from a spot on each side gives just the same: ({after:3} − {before:3}) ÷ 0.2 =
      {(after - before) / 0.2}. The short cut found it from the residuals alone, with no need for the curve.
    note: The gradient is the mean of −2·x·residual. At w = {w} you made it {dw}.

  - id: one-step-by-hand
    kind: number
    idea: taking a step
    given: {here: [1, 2, 6, 7], alpha: [0.01, 0.02, 0.04]}
    scene: {views: [slice], w: here, rate: alpha, readout: []}
    say: |-
      To step against the gradient, subtract a small fraction of it. The fraction is the *learning rate*, α (alpha). In this *update rule*, ← means "becomes":
        w ← w − α·gradient
      Here w = {w}, α = {rate} and the gradient is {dw}. What does w become?
    review: >-
      Gradient descent is at w = {w}, where the gradient is {dw}. The learning rate is {rate}. What is w after one
      step?
    answer: next.w
    hints:
      - First multiply the gradient by α. Then take the result away from w.
      - α times the gradient is {rate * dw}.{" Taking away a negative number adds." if dw < 0 else ""}
      - Work out {w} − ({rate * dw}).
    then: >-
      The MSE falls from {mse} to {next.mse}. Find the new gradient, step again, and keep going. That is all there is
      to gradient descent.
    note: One step of w ← w − α·gradient took you from w = {w} to {next.w}.

  - id: let-it-roll
    kind: predict
    idea: taking a step
    scene: {w: 1, rate: 0.02, controls: [descent], readout: ["gradient {dw:2}"]}
    say: The computer will now repeat w ← w − α·gradient, with α fixed at {rate}. What will its steps look like?
    options:
      - say: The steps start long, then get shorter.
        right: true
      - say: The steps start short, then get longer.
        name: descent taken for a real ball
        why: A real ball gathers speed, but this one feels only the tilt where it stands.
      - say: The steps stay the same length all the way.
        name: step of α
        why: α is fixed, but α alone does not set the length of a step.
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
    scene: {rate: 0.001, controls: [descent, rate], patience: 100, readout: ["MSE {mse}"]}
    say: >-
      Is a tiny α safer? Press `Space` to give this one 100 steps. Then find an α that converges within 100: press `r`
      to go back, raise α with `>`, and run again.
    goal: converged and steps <= 100
    solution: [run, reset, rate up 7, run]
    mistakes:
      - if: converged
        name: counted from an old run
        say: It got there, but in {steps} steps altogether. Press `r` and run afresh, with a bigger α if need be.
      - if: steps >= 100 and rate < 0.01
        name: crawling
        say: α = {rate} reached only w = {w}, short of {best.w}. Press `r` and try a far bigger α.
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
      - say: The ball zigzags in to the bottom.
        right: true
      - say: The ball climbs on up the far side.
        name: gradient's sign never changes
        why: On the far side the gradient changes sign, so the next step turns back.
      - say: The ball hops to and fro for ever.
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
    say: With α = 0.12 the ball zigzagged in. Now α is {rate}, and it starts nearer the bottom. What happens?
    options:
      - say: The ball zigzags in, and arrives sooner.
        name: bigger taken for faster
        why: Bigger is faster only up to a point, and this α is past it.
      - say: The ball zigzags in, but arrives later.
        name: overshooting taken for safe
        why: It arrives only if each jump lands lower than it began.
      - say: The ball zigzags out, and never arrives.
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
    scene: {rate: 0.1, controls: [descent, rate], do: [finer]}
    say: >-
      α = 0.1 converges and 0.15 diverges. Hunt for the largest α that still converges, to within 0.01. Change α with
      `<` or `>`, then press `Space` to try it.
    goal: converged and limit - 0.01 <= rate < limit
    solution: [rate up 6, run]
    mistakes:
      - {if: converged, name: short of the edge, say: "α = {rate} converges, and there is room to go higher."}
      - {if: steps > 0 and rate > limit, name: diverging, say: "α = {rate} is over the edge. Press `r` and try a little lower."}
    hints:
      - Try about halfway between one that converges and one that diverges.
      - Set α to 0.13, press `r`, then press `Space`.
    then: >-
      The edge is {limit}, where each jump lands exactly as high as it began. Biggest is not best: you needed {steps}
      steps, but half the edge would need just one.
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
      This invented study log needs b too. Raising b lifts every ŷ equally, so b's gradient has no x: it is the mean
      of −2·r. The residuals are {residuals}. With α = {rate}, what does b ← b − α·gradient make of b = {b}?
    review: >-
      A line with b = {b} has residuals of {residuals}. Gradient descent takes one step on its MSE, with a learning
      rate of {rate}. What does b become?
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
      From the same residuals, w becomes {next.w}. Descent always finds both gradients first, and only then moves
      both.

  - id: rewind
    kind: task
    idea: taking a step
    scene: {show: [best], controls: [descent], rate: 0.1, do: [step 8]}
    say: >-
      Descent began at w = 0, b = 0, and has zigzagged into the valley. Press `u` to rewind it, a step at a time.
      Stop where the line was steepest.
    goal: steps == 1
    solution: [undo 7]
    hints:
      - Watch w. It swings high and low, and the swings widen as you go back.
      - Rewind to step 1. If you go too far, press `s` to step forward.
    then: >-
      The first step flung w to {w:0}, while b crept to just {b:0}. One α must serve both: it overshoots across the
      valley, yet crawls along it.

  - id: down-the-landscape
    kind: task
    idea: taking a step
    scene: {views: [descent, landscape], controls: [descent, log], do: [step 40]}
    say: >-
      By step 40 the MSE looks flat. Has descent finished? Press `y` for a *log scale*, where 1, 10 and 100 are evenly
      spaced. Then press `Space` to run on.
    goal: log and converged
    solution: [log, run]
    mistakes:
      - {if: converged, name: log scale not tried, say: "It has finished. Now press `y` to see what the flat stretch hid."}
    hints:
      - A log scale stretches out the small losses, so you can see whether they are still falling.
      - Press `y` until the plot says "log scale". Then press `Space` and let it finish.
    then: >-
      The flat stretch hid a long fall. After {steps} steps, descent matches the closed form, w = {best.w} and b = {best.b},
      to the digits shown. The gap never quite reaches 0.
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
      nudge: {w: 0.5}
      readout: ["gradient {round(dw, 2)}", "second derivative {round(second, 2)}"]
    say: >-
      Descent stops wherever the gradient is 0, and this invented curve has three such spots. The *second derivative*
      tells how the gradient changes as w grows. Through a dip the gradient goes from negative to positive, so it is
      rising. Use `←` `→` to find a level spot where the second derivative is negative.
    goal: abs(dw) < 0.5 and second < -5
    solution: [w down 8]
    mistakes:
      - if: abs(w) < 0.1
        name: shelf taken for a maximum
        say: This shelf is level, but its second derivative is 0. Keep going.
    hints:
      - Negative means that the gradient is falling, from uphill through level to downhill.
      - That happens on a hilltop. Take w to −2.
    then: >-
      At a level spot, a positive second derivative means a minimum, and a negative one means a maximum. The flat
      shelf at w = 0 is neither, and there it read 0.

  - id: quiz-zero
    kind: choice
    multiple: true
    idea: telling level spots apart
    given: {big: 3..9, small: [0.1, 0.2, 0.5], minus: -9..-2}
    scene:
      curve: w^4
      w: 0
      w_range: [-1.5, 1.5]
      readout: ["gradient {round(dw, 2)}", "second derivative {round(second, 2)}"]
    say: >-
      Quiz. The plot shows w⁴, but in fog you would have only the readings. The gradient is 0. Which second
      derivatives would prove that you are at a minimum? Pick all that would.
    review: >-
      On some curve, such as this plot of w⁴, you reach a spot where the gradient is 0. Which second derivatives would
      prove that it is a minimum? Pick all that would.
    options:
      - say: A second derivative of {big}.
        right: true
      - say: A second derivative of {small}.
        right: true
      - say: A second derivative of 0.
        name: zero taken for a minimum
        why: This dip reads 0, but so does a shelf, which is no minimum.
      - say: A second derivative of {minus}.
        name: maximum taken for a minimum
        why: Negative means that the ground curves down on both sides, as on a hilltop.
    hints:
      - What did the dip, the shelf and the hilltop each read?
      - Any positive value proves it, however small. A dip and a shelf can both read 0.
    then: A zero decides nothing. At 0, w⁴ has a minimum, −w⁴ a maximum and w³ a shelf. You must look either side.

  - id: quiz-rescue
    kind: choice
    multiple: true
    idea: choosing a learning rate
    given: {alpha: [0.125, 0.13, 0.135, 0.14]}
    scene: {data: study, views: [descent], w: 0, b: 0, rate: alpha, do: [step 10]}
    say: Quiz. This descent on the study log uses α = {rate}. Pick all that are true.
    review: >-
      This is the MSE of a line over {steps} steps of gradient descent, with a learning rate, α, of {rate}. Pick all
      that are true.
    options:
      - say: Every step overshoots the valley floor.
        right: true
      - say: A small enough α would cure it.
        right: true
      - say: More steps would bring the loss down.
        name: waiting out divergence
        why: Each jump lands on steeper ground than the last, so waiting only makes it worse.
      - say: Starting nearer the best line would cure it.
        name: start blamed for divergence
        why: The edge depends on the bowl's shape, not on the start. A small zigzag grows too.
    hints:
      - The loss rises with every step. What did the ball do when that happened?
      - Each jump crosses the valley and lands higher. Only the size of α can change that.
    then: The edge for this data is {limit}. When the loss keeps climbing, lower α first.

  - id: recap
    kind: explain
    scene: {data: study, views: [landscape, fit], show: [best], controls: [descent, rate], w: 0, b: 0, rate: 0.05, w_range: [-5, 35], b_range: [-10, 70], y_range: [-5, 100]}
    say: |-
      The gradient is the tangent's slope, and descent steps against it:
        w ← w − α·∂MSE/∂w
      Too small an α crawls, and too big an α diverges. Press `Space` for one more run. It ends where both gradients are 0. Could algebra jump straight there? For a line it can, and that formula is the next lesson.
