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
  taxi-rides:
    points: [[1, 5], [2, 9], [3, 16], [4, 20], [5, 24]]
    x: distance (miles)
    y: fare (£)
    credit: Invented data.

given:
  sd: round(sqrt(mean((x - mean(x))^2)))

glossary:
  ravine: A loss landscape that is very steep one way and nearly flat another, so that no one learning rate suits both.
  centring: Subtracting the mean of x from every x, so that the new values average 0.
  standard deviation: The typical distance of values from their mean. Square each distance, take the mean, then the square root.
  standardising: Subtracting the mean of x from every x, then dividing by the standard deviation of x.
  momentum: Adding a share of the last move to each new step of descent.
  smooth: >-
    A curve is smooth if it looks ever more like a straight line as you zoom in, so that it has one tangent at every
    spot.
  kink: A sharp corner in a curve. It has no single tangent.
  jitter: Descent jitters when it keeps hopping about near the lowest loss without settling.
  batch: >-
    The points used to work out one step of gradient descent. Plain descent uses them all, and is also called batch
    descent.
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
    scene: {views: [landscape], show: [scaled], w: sum(x * y) / sum(x^2), w_range: [-150, 150], b_range: [-40, 160]}
    say: >-
      The gradients are means of pulls: each point pulls on w by −2·x·r, and on b by −2·r. A cottage has size x =
      {size} and residual r = {r}. How many times harder does it pull on w than on b?
    review: >-
      A cottage has size x = {size} and residual r = {r}. In descent on the MSE, how many times harder does it pull on
      w than on b?
    answer: size
    mistakes:
      - {if: [-2 * size * r, 2 * size * r], name: pull for ratio, say: "That is its pull on w. Divide by its pull on b, {-2 * r}."}
      - {if: [-2 * r, 2 * r], name: pull for ratio, say: "That is its pull on b. How many times bigger is −2·x·r?"}
    hints:
      - Work out both pulls and divide. Or look for what cancels.
      - The pulls are {-2 * size * r} and {-2 * r}. They differ only by the x.
    then: >-
      The ratio is just x. So this bowl is a *ravine*: cliffs along w, and a floor that barely slopes along b. Both
      axes here have one scale, and the contours are so stretched that they look like straight lines.

  - id: just-go-faster
    kind: predict
    idea: scaling x
    scene: {views: [fit, descent], show: [best], w: 0.15, rate: 0.0000005, controls: [descent]}
    say: >-
      At α = 1e-7, descent crawls along the floor of the cottages' ravine. So try the usual cure, and make α five
      times bigger. That is still only 0.0000005. What will happen?
    options:
      - say: Descent crawls a bit faster.
        name: ravine's walls forgotten
        why: Along the floor it does, but the same α also acts on the cliffs.
      - say: Descent settles on the best line.
        name: ravine's walls forgotten
        why: b needs a far bigger α than this, and w cannot bear even this one.
      - say: Descent swings out of control.
        right: true
    run: Press `Space` and watch the line.
    goal: diverged
    solution: [run]
    hints: [Press `Space` and give it a few seconds.]
    then: >-
      The cliffs cap α, here at about {limit:7}. The gentle floor needs far more than that. No α suits both, so we
      must reshape the ravine.

  - id: centre
    kind: predict
    idea: scaling x
    scene: {views: [landscape, fit], show: [best, scaled], scaling: centred, w: 0, b: 0, rate: 0.000001, w_range: [-8, 8]}
    say: >-
      First, *centre* x: subtract the mean size, {mean(x)}, from every size. Now w tilts the line about its middle,
      and the centred b lifts that middle, so the two stop fighting. What will descent do now?
    options:
      - say: Both w and b settle.
        name: centring taken for scaling
        why: The cliffs along w remain, so α must still be tiny.
      - say: Only w settles, while b crawls.
        right: true
      - say: Only b settles, while w crawls.
        name: steep and flat swapped
        why: It is w's gradient that gets multiplied by those big sizes, so w is the quick one.
    run: Press `Space` for 500 steps.
    goal: steps >= 500
    solution: [run]
    hints: [Press `Space` and wait until it pauses.]
    then: >-
      The tilt is right, but the centred b has crept only to {predict(mean(x)):1}, and it needs {mean(y):0}. Centred
      sizes still run into the hundreds, so the ravine remains. (The b under the plot is still the line's height at
      size 0.)

  - id: standardise
    kind: number
    idea: scaling x
    given: {size: [750, 1000, 1250, 2250, 2400]}
    scene: {data: cottages, views: [fit], show: [no-line], readout: []}
    say: >-
      Sizes typically lie {sd:0} sq ft from their mean of {mean(x)}. That is their *standard deviation*: the RMSE of
      guessing the mean. To *standardise* a size, subtract the mean, then divide by {sd:0}. What does {size} become,
      to two decimals?
    review: >-
      These cottages' sizes have a mean of {mean(x)} sq ft and a standard deviation of {sd}. What does a size of
      {size} become when it is standardised, to two decimals?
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
      The sign says that this cottage is {"bigger" if size > mean(x) else "smaller"} than average. Every x now lies
      between −2 and 2, so w and b feel pulls of a similar size.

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
      w_range: [-0.6, 0.9]
      b_range: [-100, 400]
      x_range: [0, 2500]
      y_range: [-20, 480]
    say: >-
      Press `c` to go from raw x to centred, and again for standardised. Watch the ravine, and the safe α picked for
      each. Then press `Space` to reach the best line.
    goal: converged
    solution: [scaling, scaling, run]
    mistakes:
      - if: steps > 0 and scaling != "standardised"
        name: still in the ravine
        say: That run was in a ravine. Run again once `c` has made x standardised.
    hints:
      - Which of the three allows the biggest α?
      - Press `c` until x is standardised, then press `Space`.
    then: >-
      Just {steps} steps, straight down a round bowl. Only the units changed, so it is the same best line, and w and b
      are reported in the old units.
    note: Raw square feet stalled descent. With x standardised, you reached the best line in {steps} steps.

  - id: momentum-by-hand
    kind: number
    idea: momentum
    given: {last: [2, 3, 4, 5], push: [0.5, 1.5, 2.5]}
    scene: {data: study, views: [landscape], w: 0, b: 0, rate: 0.02, w_range: [-5, 35], b_range: [-10, 70], do: [step 60]}
    say: |-
      Here descent creeps along the study log's valley. *Momentum* is a second cure for that. It gives the ball a memory:
        move = 0.9 × last move − α·gradient
      Say the last move was {last}, and α·gradient is now {-push}. What is the new move?
    review: >-
      Descent is running with a momentum of 0.9. Its last move was {last}, and α·gradient is now {-push}. What is its
      new move?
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
    say: >-
      A race! You have momentum and your rival has none. The start and α are the same. How will it go?
    options:
      - say: Momentum wins, by hugging the valley floor.
        name: momentum taken for a brake
        why: A heavy ball cannot stop at once. It runs up the far wall before it turns.
      - say: Momentum wins, swinging from wall to wall.
        right: true
      - say: Momentum loses, by wasting steps on swings.
        name: swings taken for failure
        why: It does swing, but the speed that it gathers along the floor more than pays for that.
    run: Press `Space`, and let both finish.
    goal: converged and rival1.converged
    solution: [run]
    hints: [Press `Space` and wait for the plain descent too.]
    then: >-
      Each run up a wall raised the loss for a while. Even so, you took {steps} steps to plain descent's
      {rival1.steps}.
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
    scene: {curve: abs(w) + w^2, w: 0, w_range: [-3, 3], y_range: [0, 6], controls: [zoom], readout: []}
    say: >-
      This bowl is w² + |w|, where |w| is w without its sign, as in MAE. What will you see at the very bottom,
      magnified 50 times?
    review: >-
      This curve is w² + |w|. What will you see at the very bottom, magnified 50 times?
    options:
      - say: One level, straight line.
        name: kink taken for smooth
        why: Each side straightens, but they keep their different slopes.
      - say: A sharp, V-shaped corner.
        right: true
      - say: A rounded, U-shaped dip.
        name: kink taken for a tight bend
        why: A tight bend would open out as you zoomed. This one never does.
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
        why: Many mathematicians expected that too. But unbroken does not mean smooth.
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
      The curve never straightens, so it has no gradient anywhere, and descent has nothing to follow. Happily,
      the losses you will meet have kinks at worst.

  - id: mae-jitters
    kind: predict
    idea: smooth curves and kinks
    scene:
      data: taxi-rides
      intercept: false
      loss: absolute
      views: [slice]
      controls: [descent]
      w: 1
      w_range: [0, 10]
      rate: 0.9
      patience: 40
    say: >-
      Here is the MAE of ŷ = w·x on {n} invented taxi fares. It is made of straight pieces, joined at kinks. What will
      descent do near the bottom, with α fixed?
    review: >-
      This curve is the MAE of ŷ = w·x on {n} invented taxi fares. With α fixed at {rate}, what will descent do near
      the bottom?
    options:
      - say: The ball slows and settles, as on MSE.
        name: MAE taken for smooth
        why: On MSE the gradient fades near the bottom. A straight piece keeps its slope right to the end.
      - say: The ball keeps hopping from side to side.
        right: true
      - say: The ball swings ever wider, and diverges.
        name: jitter taken for divergence
        why: That needs ever steeper ground, and MAE's slope has a ceiling.
    run: Press `s` a few times, then press `Space`.
    goal: steps >= 40
    solution: [step 4, run]
    hints: [Press `Space` and wait until it pauses.]
    then: >-
      The slope never fades, so the steps never shrink, and it *jitters* across the bottom. The cure
      is to shrink α as you go.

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
      y_range: [100, 480]
    say: >-
      One last struggle: the points that a step reads are its *batch*, and so far that has been all of them. There may
      be millions. *Stochastic* (random) descent reads just one. Press `s` a few times, and see the line move towards
      each marked point. Then press `Space`.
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
    scene: {views: [fit], optimiser: minibatch, batch: 4, do: [step 3]}
    say: >-
      *Mini-batch* descent reads a random handful of points for each step, like the {batch} marked here. Now imagine
      {rows} cottages, in batches of {handful}. How many steps do you get from reading every cottage once?
    review: >-
      Mini-batch descent is fitting {rows} cottages, with a batch size of {handful}. How many steps has it taken when
      it has read each cottage once?
    answer: rows / handful
    mistakes:
      - {if: rows, name: stochastic for mini-batch, say: "That is with one cottage a step. Here each step uses up {handful}."}
      - {if: 1, name: batch for mini-batch, say: "That is plain descent, which reads them all before it moves."}
      - {if: rows * handful, name: multiplied by the batch size, say: "Bigger batches use the cottages up sooner, so divide."}
    hints:
      - Deal the cottages into piles of {handful}. Each pile makes one step.
      - Work out {rows} ÷ {handful}.
    then: >-
      Plain descent, also called *batch descent*, puts every point in one batch, so it gets just one step. That step
      is exact, but many rough steps usually get further.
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
      Three descents start near the best line, with the same α. Yours reads {batch} random points a step. One rival
      reads a single point, and the other reads all {n}. Whose loss will jump about most?
    options:
      - say: The loss jumps most with 1 point a step.
        right: true
      - say: The loss jumps most with {batch} points a step.
        name: mini-batch taken for the noisiest
        why: Within a handful, the upward and downward pulls partly cancel.
      - say: The loss jumps most with {n} points a step.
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
    scene: {data: cottages, views: [descent], show: [log], w: 0, b: 0, rate: 0.0000001, do: [step 40]}
    say: >-
      Quiz time. This MSE has levelled off above the best. Each x is in the hundreds or thousands, and
      an α five times bigger diverges. What would help most?
    options:
      - say: Rescale x, and then raise α.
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
    then: A flat loss curve does not prove that you have arrived. Standardise x before you try anything else.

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
      w_range: [-0.6, 0.9]
      b_range: [-100, 400]
      x_range: [0, 2500]
      y_range: [-20, 480]
    say: |-
      In a ravine, standardise x or add momentum. At a kink, shrink α as you go. With a mountain of data, use mini-batches. To play, press `k` for another method ("batch" is plain descent, on all the points), then press `Space`.
      A price depends on more than size. Next we add more inputs, each in its own units, and scaling matters all the more.
