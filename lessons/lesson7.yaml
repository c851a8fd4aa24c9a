format: 1
id: lesson7
title: When descent struggles
minutes: 20

data:
  cottages:
    points: [
      [700, 205], [800, 180], [900, 245], [1000, 215], [1100, 270], [1200, 250], [1400, 310], [1500, 275],
      [1500, 340], [1600, 300], [1700, 365], [1900, 335], [2000, 405], [2100, 370], [2200, 435], [2400, 415]]
    x: size (sq ft)
    y: price (£k)
    credit: Invented data.
  study:
    points: [[1, 50], [2, 55], [3, 65], [4, 70]]
    x: hours studied
    y: test score
    credit: Invented data.

given:
  sd: sqrt(mean((x - mean(x))^2))

glossary:
  ravine: A loss landscape that is very steep one way and nearly flat another, so that no one learning rate suits both.
  centring: Subtracting the mean of x from every x, so that the new values average 0.
  standard deviation: The typical distance of values from their mean. Square each distance, take the mean, then the square root.
  standardising: Centring x, then dividing by its standard deviation.
  momentum: Adding a share of the last move to each new step of descent.
  smooth: Looking more and more like a straight line as you zoom in, so that there is one tangent at every spot.
  kink: A sharp corner in a curve. It has no single tangent.
  batch: The points used to work out one step. Batch descent uses all of them.
  stochastic descent: Descent that works out each step from one point, picked at random.
  mini-batch descent: Descent that works out each step from a small random handful of points.

steps:
  - id: stuck
    kind: task
    idea: scaling x
    scene:
      data: cottages
      views: [fit, descent]
      show: [best]
      controls: [descent]
      w: 0
      b: 0
      rate: 0.0000001
      patience: 500
      x_range: [0, 2500]
      y_range: [-20, 480]
    say: >-
      Here are {n} invented cottages, measured in square feet. Descent needs a tiny α here: 0.0000001, or
      1e-7 for short. Press `Space` to give it 500 steps, and see whether it reaches the best line.
    goal: steps >= 500
    solution: [run]
    hints: [Press `Space` and wait until it pauses.]
    then: >-
      The loss plunged, then stalled at {mse}, far above the best, {best.mse}. Look at b. It should be
      {best.b}, and it has barely left 0.

  - id: why-a-ravine
    kind: number
    idea: scaling x
    given: {size: 900..2200 by 100, r: [20, 30, 50]}
    scene: {views: [landscape], w: sum(x * y) / sum(x^2), w_range: [-1.15, 1.45], b_range: [-40, 240]}
    say: >-
      Each point adds −2·x·r to the mean for w's gradient, and −2·r to the mean for b's. Take a cottage of
      {size} sq ft with residual r = {r}. How many times harder does it pull on w than on b?
    answer: size
    mistakes:
      - {if: [-2 * size * r, 2 * size * r], name: pull for ratio, say: "That is its pull on w. Divide by its pull on b, {-2 * r}."}
      - {if: [-2 * r, 2 * r], name: pull for ratio, say: "That is its pull on b. How many times bigger is −2·x·r?"}
    hints:
      - Work out both pulls and divide. Or look for what cancels.
      - The pulls are {-2 * size * r} and {-2 * r}. They differ only by the x.
    then: >-
      Just its x. So the landscape is a *ravine*: cliffs in the w direction, and a floor that barely
      slopes. It is far narrower than it looks, too. Compare the numbers on the two axes.

  - id: just-go-faster
    kind: predict
    idea: scaling x
    scene: {views: [fit, descent], w: 0.15, rate: 0.0000005, controls: [descent]}
    say: >-
      Descent was crawling along that floor. So try the usual cure, and make α five times
      bigger. That is still only 0.0000005. What will happen?
    options:
      - say: It will crawl five times as fast.
        name: ravine's walls forgotten
        why: Along the floor it would, but the same α also acts on the cliffs.
      - say: It will settle on the best line.
        name: ravine's walls forgotten
        why: b needs a far bigger α than this, and w cannot bear even this one.
      - say: It will swing out of control.
        right: true
    run: Press `Space` and watch the line.
    goal: diverged
    solution: [run]
    hints: [Press `Space` and give it a few seconds.]
    then: >-
      The steepest direction sets the edge, here {limit:8}. The flattest sets how long the trip takes.
      No α suits both, so we must reshape the ravine.

  - id: centre
    kind: predict
    idea: scaling x
    scene: {views: [landscape, fit], show: [best, scaled], scaling: centred, w: 0, b: 0, rate: 0.000001, w_range: [-8, 8]}
    say: >-
      First, *centre* x: subtract the mean size, {mean(x)}, from every size. Now the line tilts about its
      middle, so w and b stop fighting. The ravine no longer runs aslant. Is that enough?
    options:
      - say: Yes, both w and b will settle quickly.
        name: centring taken for scaling
        why: Centred sizes still run into the hundreds, so α must still be tiny.
      - say: No, w will settle but b will crawl.
        right: true
      - say: No, b will settle but w will crawl.
        name: steep and flat swapped
        why: It is w's gradient that gets multiplied by those big sizes, so w is the quick one.
    run: Press `Space` for 500 steps.
    goal: steps >= 500
    solution: [run]
    hints: [Press `Space` and wait until it pauses.]
    then: The tilt is now right, w = {w}, but the line is far too low. The ravine is straight, yet still narrow.

  - id: standardise
    kind: number
    idea: scaling x
    given: {size: [750, 1000, 1250, 2250, 2400]}
    scene: {data: cottages, views: [fit], show: [no-line], readout: []}
    say: >-
      So shrink x too. Sizes typically lie {sd:0} sq ft from their mean of {mean(x)}. That is their
      *standard deviation*: like an RMSE, but measured from the mean. To *standardise* a size, centre it,
      then divide by {sd:0}. What does {size} sq ft become?
    answer: (size - mean(x)) / sd
    within: 0.01
    mistakes:
      - {if: size - mean(x), name: centred only, say: "That is the centred size. Now divide it by {sd:0}."}
      - {if: size / sd, name: not centred, say: "Subtract the mean, {mean(x)}, before you divide."}
      - {if: (mean(x) - size) / sd, name: centred the wrong way round, say: "Take size minus mean. A small cottage comes out negative."}
    hints:
      - Subtract first, then divide. The answer lies between −2 and 2.
      - Work out ({size} − {mean(x)}) ÷ {sd:0}.
    then: >-
      It is {abs(size - mean(x)) / sd:2} standard deviations {"above" if size > mean(x) else "below"} the mean. Every
      x is now a small number, so w and b feel pulls of a similar size.

  - id: a-round-bowl
    kind: task
    idea: scaling x
    scene:
      data: cottages
      views: [landscape, fit]
      show: [best, scaled]
      controls: [descent, scaling]
      w: 0
      b: 0
      patience: 500
      w_range: [-1.15, 1.45]
      x_range: [0, 2500]
      y_range: [-20, 480]
    say: >-
      Press `c` to go from raw x to centred, and again for standardised. Watch the numbers on the slope axis, and the
      safe α picked for each. Then press `Space`, and reach the best line.
    goal: converged
    solution: [scaling, scaling, run]
    mistakes:
      - if: steps > 0 and scaling != "standardised"
        name: still in the ravine
        say: With {scaling} x it is still a ravine. Press `c` until x is standardised, then run again.
    hints:
      - Which of the three allows the biggest α?
      - Press `c` until x is standardised, then press `Space`.
    then: >-
      Just {steps} steps, straight down a round bowl. Only the units changed, so it is the same best line.
      Divide the scaled slope, {w * sd}, by {sd:0} and you have w = {w} per sq ft.
    note: Raw square feet stalled descent. With x standardised, you reached the best line in {steps} steps.

  - id: momentum-by-hand
    kind: number
    idea: momentum
    given: {last: [2, 3, 4, 5], push: [0.5, 1.5, 2.5]}
    scene: {data: study, views: [landscape], w: 0, b: 0, rate: 0.02, w_range: [-5, 35], b_range: [-10, 70], do: [step 60]}
    say: |-
      There is a second cure. Here plain descent creeps along the valley of the invented study log. *Momentum* gives the ball a memory:
        move = 0.9 × last move − α·gradient
      Say the last move was {last}, and α·gradient is now {-push}. What is the new move?
    answer: 0.9 * last + push
    mistakes:
      - {if: 0.9 * last - push, name: gradient added, say: "Mind the two minus signs. Taking away {-push} adds {push}."}
      - {if: last + push, name: no friction, say: "Keep only 0.9 of the last move. Without that friction, the ball would never stop."}
      - {if: push, name: momentum left out, say: "That is the plain step. Add 0.9 of the last move."}
      - {if: 0.9 * (last + push), name: friction on both, say: "The 0.9 multiplies only the last move."}
    hints:
      - Shrink the last move a little. Then subtract α·gradient, which is negative.
      - Work out {0.9 * last} − ({-push}).
    then: >-
      Plain descent would move only {push}. Pushes that keep pointing one way pile up, to as much as ten times
      a plain step. Pushes that flip to and fro partly cancel.

  - id: momentum-race
    kind: predict
    idea: momentum
    scene:
      views: [landscape, descent]
      show: [log]
      controls: [descent]
      optimiser: momentum
      rivals: [{label: plain, optimiser: batch}]
    say: A race! You have momentum and your rival has none. The start and α are the same. How will you do?
    options:
      - say: Win, with the loss falling at every step.
        name: momentum taken for a brake
        why: A heavy ball cannot stop at once. It runs up the far wall before it turns.
      - say: Win, though the loss will sometimes rise.
        right: true
      - say: Lose, by wasting steps on wide swings.
        name: swings taken for failure
        why: It does swing, but the speed that it gathers along the floor more than pays for that.
    run: Press `Space`, and let both finish.
    goal: converged and rival1.converged
    solution: [run]
    hints: [Press `Space` and wait for the plain descent too.]
    then: You swung from wall to wall, yet took {steps} steps to plain descent's {rival1.steps}.
    note: With momentum you converged in {steps} steps. Plain descent needed {rival1.steps}.

  - id: zoom-smooth
    kind: task
    idea: smooth curves and kinks
    scene: {curve: w^2, w: 0.5, w_range: [-2, 2], controls: [zoom], readout: []}
    say: >-
      Descent has a second need: a tangent to follow. Why should a bendy curve have one? Zoom in on the
      ball with `↑` until the curve is magnified 50 times.
    goal: zoom >= 50
    solution: [zoom up 10]
    hints: [Keep going with `↑`. The zoom is shown under the plot.]
    then: >-
      The bend has gone, just as the round Earth looks flat from your doorstep. The straight line that is left
      is the tangent. A curve that does this everywhere is *smooth*. The MSE always is.

  - id: zoom-kink
    kind: predict
    idea: smooth curves and kinks
    scene: {curve: abs(w) + w^2, w: 0, w_range: [-2, 2], y_range: [0, 2], controls: [zoom], readout: []}
    say: This bowl has a pointed bottom. What will you see there, magnified 50 times?
    options:
      - say: One level, straight line.
        name: kink taken for smooth
        why: Each side straightens, but they keep their different slopes.
      - say: Two lines meeting at a corner.
        right: true
      - say: A small, rounded dip.
        name: kink taken for a tight bend
        why: A tight bend would open out as you zoomed. This never does.
    run: Zoom in to 50 with `↑`.
    goal: zoom >= 50
    solution: [zoom up 10]
    hints: [Keep going with `↑`. The zoom is shown under the plot.]
    then: >-
      This is a *kink*. The slope jumps from −1 to +1 without passing through 0, so the corner has no single
      tangent. The folds in MAE's landscape are kinks.

  - id: zoom-weierstrass
    kind: predict
    idea: smooth curves and kinks
    scene: {curve: weierstrass(w), w: 0.3, w_range: [-1, 1], controls: [zoom], readout: []}
    say: >-
      In 1872 Karl Weierstrass described curves like this one: waves, plus smaller and faster waves, and so
      on for ever. It has no gaps. What will you see, magnified 100 times?
    options:
      - say: One straight, sloping line.
        name: unbroken taken for smooth
        why: Many mathematicians expected so too. But unbroken does not mean smooth.
      - say: A few straight pieces.
        name: roughness taken for kinks
        why: Every piece that looks straight has smaller waves on it.
      - say: Just as many wiggles.
        right: true
    run: Zoom in to 100 with `↑`.
    goal: zoom >= 100
    solution: [zoom up 12]
    hints: [Keep going with `↑`. The zoom is shown under the plot.]
    then: >-
      It never straightens, so it has no gradient anywhere, and descent has nothing to follow. Happily,
      the losses you will meet have kinks at worst.

  - id: mae-jitters
    kind: predict
    idea: smooth curves and kinks
    scene:
      data: study
      intercept: false
      loss: absolute
      views: [slice]
      controls: [descent]
      w: 5
      w_range: [3, 37]
      rate: 5
      patience: 40
    say: >-
      Here is the study log's MAE, for a line with no b. It is made of straight pieces, joined at kinks.
      What will descent do near the bottom, with α fixed?
    options:
      - say: Slow down and settle, as on MSE.
        name: MAE taken for smooth
        why: On MSE the gradient fades near the bottom. A straight piece keeps its slope right to the end.
      - say: Keep hopping from side to side.
        right: true
      - say: Swing wider and wider, and diverge.
        name: jitter taken for divergence
        why: That needs ever steeper ground, and MAE's slope has a ceiling.
    run: Press `s` a few times, then press `Space`.
    goal: steps >= 40
    solution: [step 4, run]
    hints: [Press `Space` and wait until it pauses.]
    then: >-
      The slope never fades, so nothing brakes the ball and it *jitters* across the kink. The cure is to
      shrink α as you go.

  - id: one-point-at-a-time
    kind: task
    idea: batches
    scene:
      data: cottages
      views: [fit, descent]
      show: [best]
      controls: [descent]
      scaling: standardised
      optimiser: stochastic
      w: 0
      b: 150
      rate: 0.1
      patience: 60
    say: >-
      One last struggle: every step reads every point, and there may be millions. *Stochastic* (random) descent
      reads just one, marked on the plot. Press `s` a few times and see the line lean towards it. Then press `Space`.
    goal: steps >= 60
    solution: [step 5, run]
    hints: [Press `Space` and wait until it pauses.]
    then: >-
      Each point pulls its own way, but on average they pull downhill. The line gets close cheaply,
      then keeps twitching.

  - id: count-the-steps
    kind: number
    idea: batches
    given: {rows: [6000, 12000, 30000], handful: [20, 30, 50]}
    scene: {optimiser: minibatch, batch: 4, do: [step 3]}
    say: >-
      The points used for a step are its *batch*. *Mini-batch* descent uses a random handful, like the {batch}
      marked here. Now imagine {rows} cottages, in batches of {handful}. How many steps do you get
      from reading every cottage once?
    answer: rows / handful
    mistakes:
      - {if: rows, name: stochastic for mini-batch, say: "That is with one cottage a step. Here each step uses up {handful}."}
      - {if: 1, name: batch for mini-batch, say: "That is plain descent, which reads them all before it moves."}
      - {if: rows * handful, name: multiplied by the batch size, say: "Bigger batches use the cottages up sooner, so divide."}
    hints:
      - Deal the cottages into piles of {handful}. Each pile makes one step.
      - Work out {rows} ÷ {handful}.
    then: That is {rows / handful} rough steps, for the reading that buys plain descent one exact step.
    note: In batches of {handful}, one reading of {rows} points gives {rows / handful} steps instead of one.

  - id: batch-race
    kind: predict
    idea: batches
    scene:
      views: [descent]
      show: [log]
      controls: [descent]
      w: best.w
      b: best.b - 30
      rate: 0.15
      patience: 40
      rivals: [{label: one point, optimiser: stochastic}, {label: all points, optimiser: batch}]
    say: >-
      Three descents start near the best line, with the same α. Yours reads {batch} points a step. One rival
      reads a single point, and the other reads all {n}. Whose loss will jump about most?
    options:
      - say: The one reading a single point.
        right: true
      - say: The one reading {batch} points.
        name: mini-batch taken for the noisiest
        why: Within a handful, the upward and downward pulls partly cancel.
      - say: The one reading all {n} points.
        name: noise the wrong way round
        why: With every point counted, the pulls cancel exactly at the best line, so it settles.
    shuffle: false
    run: Press `Space`, and compare the loss curves.
    goal: steps >= 40
    solution: [run]
    hints: [Press `Space` and wait until it pauses.]
    then: >-
      A lone point always tugs at the line. A handful averages out much of that noise at little cost,
      which is why most big models train on mini-batches.

  - id: quiz-stalled
    kind: choice
    idea: scaling x
    scene: {data: cottages, views: [descent], w: 0, b: 0, rate: 0.0000001, do: [step 40]}
    say: >-
      Quiz time. This MSE has levelled off above the best. Each x is in the hundreds or thousands, and
      an α five times bigger diverges. What would help most?
    options:
      - say: Standardise x, then raise α.
        right: true
      - say: Restart, to escape a false bottom.
        name: slow valley taken for a minimum
        why: A line's MSE is convex, so it has no false bottoms. This is a ravine's floor, sloping very gently.
      - say: Lower α, and run for longer.
        name: crawling taken for overshooting
        why: A smaller α crawls along the ravine's floor even more slowly.
      - say: Use mini-batches of four points.
        name: batches taken for a cure for ravines
        why: That makes each step cheaper, but the ravine is just as narrow.
    hints:
      - Too slow at one α and diverging at a slightly bigger one. What shape is that landscape?
      - It is a ravine. Which choice changes its shape?
    then: A flat loss curve does not prove that you have arrived. Check the scale of x before anything else.

  - id: quiz-restless
    kind: choice
    multiple: true
    idea: batches
    scene: {data: cottages, views: [fit], follow: true, show: [residuals]}
    say: With a modest, fixed α, which of these usually keep jittering near the best line? Pick all that do.
    options:
      - say: MSE, with one random point a step.
        right: true
      - say: MAE, with every point in each step.
        right: true
      - say: MSE, with every point in each step.
        name: smooth descent taken for jitter
        why: That gradient fades to 0 at the bottom, so the steps fade too.
      - say: MSE, with every point and momentum.
        name: swings taken for jitter
        why: It swings at first, but the gradient fades and the 0.9 drains its speed, so it settles.
    hints:
      - Descent settles only if its steps fade away near the bottom.
      - Two things stop them fading. One is a kink, and the other is a random batch.
    then: Kinks and random batches both keep the steps from fading. Shrinking α as you go calms both.

  - id: recap
    kind: explain
    scene:
      data: cottages
      views: [landscape, fit]
      show: [best, scaled]
      controls: [descent, optimiser, scaling]
      scaling: standardised
      w: 0
      b: 0
      patience: 300
      w_range: [-1.15, 1.45]
      x_range: [0, 2500]
      y_range: [-20, 480]
    say: |-
      In a ravine, standardise x or add momentum. At a kink, shrink α. With a mountain of data, use mini-batches. Press `k` to change the method, and press `Space` to try it.
      A price depends on more than size. Next we add more inputs, each in its own units, and scaling matters all the more.
