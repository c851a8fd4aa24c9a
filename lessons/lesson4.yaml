format: 1
id: lesson4
title: Which misses matter
minutes: 20

data:
  cocoa:
    points: [[-6, 60], [-5, 52], [-4, 52], [-3, 46], [-2, 49], [-1, 39], [0, 40], [1, 41], [2, 31], [3, 34], [4, 25],
             [5, 25], [6, 23]]
    x: temperature (°C)
    y: cups of cocoa sold
    credit: Invented data.
  twodays:
    points: [[-5, 52], [5, 25]]
    x: temperature (°C)
    y: cups of cocoa sold
    credit: Invented data.
  queue:
    points: [[1, 3], [2, 2], [3, 21], [4, 5], [5, 4]]
    x: day
    y: wait (minutes)
    credit: Invented data.
  seedlings:
    points: [[1, 1], [1, 3], [3, 2], [3, 6]]
    x: age (weeks)
    y: height (cm)
    credit: Invented data.
  thermometers:
    points: [[10, 11], [13, 10], [11, 15], [16, 12], [13, 18], [14, 13], [18, 23], [19, 15], [21, 16], [16, 20],
             [24, 19], [23, 23], [20, 24], [26, 25]]
    x: thermometer A (°C)
    y: thermometer B (°C)
    credit: Invented data.

glossary:
  penalty: What one miss adds to the loss, before the mean is taken.
  squared loss: The rule behind MSE. A miss costs its square.
  absolute loss: The rule behind MAE. A miss costs its size, whatever its sign.
  outlier: A point that lies far from the pattern of the rest.
  median: The middle value once the values are put in order.
  leverage: The power of a point to tilt the line. It grows as the point's x gets further from the mean of x.
  tie: Two or more different lines that share the lowest loss.
  Deming regression: A fit that allows for error in x as well as in y.
  variance: A measure of spread. The variance of a measurement's error is the square of its typical error.
  variance ratio: The variance of the error in measuring y, divided by the variance of the error in measuring x.

steps:
  - id: price-a-miss
    kind: task
    idea: the price of a miss
    scene: {data: cocoa, views: [penalty], show: [no-line], controls: [miss], miss: 1, readout: ["penalty {penalty}"]}
    say: >-
      A loss is a price list: it charges a *penalty* for each miss. MSE charges the square of the miss: *squared
      loss*, the solid curve. MAE charges its size: *absolute loss*, the dashed V. Both charge 1 for a miss of 1.
      Press `→` to grow the miss from 1 to 2.
    goal: abs(miss) == 2
    solution: [miss up 2]
    hints: [The ball marks one miss. Its height is the penalty., Move the ball until the miss reads 2.]
    then: >-
      A miss twice as big costs {abs(miss)} under absolute loss, but {penalty} under squared loss.

  - id: five-times-the-miss
    kind: predict
    idea: the price of a miss
    say: >-
      Under squared loss, which costs more: one miss of 5, or ten separate misses of 1?
    options:
      - say: The one miss of 5 costs more.
        right: true
      - say: The ten misses of 1 cost more.
        why: They would under absolute loss, by 10 to 5. But here each miss is squared.
      - say: They cost the same.
        why: They would if 5 squared were 5 × 2, but it is 5 × 5.
    run: Take the miss out to 5 with `→`, and read its penalty.
    goal: abs(miss) == 5
    solution: [miss up 8]
    hints: [Keep going until the miss reads 5.]
    then: >-
      Its penalty is {penalty}, and the ten small ones come to only 10. So MSE will gladly make many small misses to
      shrink one big one.

  - id: trade-misses
    kind: number
    idea: the price of a miss
    given: {small: [2, 3], times: [3, 4, 5, 6], big: small * times}
    scene: {readout: []}
    say: >-
      Under squared loss, how many misses of {small} does it take to cost as much as one miss of {big}?
    review: >-
      A line is scored by its MSE. How many misses of {small} add as much to that score as one miss of {big}?
    answer: times^2
    unit: misses
    mistakes:
      - {if: times, name: sizes not squared, say: That is the trade under absolute loss. Square both misses first.}
      - {if: big^2, name: penalty for count, say: That is the big miss's penalty. Divide it by a small one's.}
      - {if: big^2 / small, name: one miss squared, say: "Square the small miss too: it costs {small^2}."}
    hints:
      - Work out the penalty for each size of miss.
      - The big one costs {big^2} and each small one costs {small^2}. Divide the first by the second.
    then: >-
      {big^2} ÷ {small^2} = {times^2}. A miss {times} times as big counts {times^2} times as much.

  - id: outlier-under-mse
    kind: predict
    idea: outliers
    scene:
      data: cocoa
      views: [fit]
      show: [residuals]
      controls: [outlier]
      follow: true
      outlier: [5, 90]
    say: >-
      Here are {n} invented days at a cocoa stall. On one more day, at 5 °C, a coach party buys 90 cups: an *outlier*,
      far from the pattern. What will the best MSE line do?
    options:
      - say: The line swings part of the way to the outlier.
        right: true
      - say: The line stays almost exactly where it is.
        why: The outlier is only one point, but its miss is squared.
      - say: The line swings all the way to the outlier.
        why: That would make huge misses of all the other days.
    run: Press `o` to add the coach party.
    goal: outlier
    solution: [outlier]
    hints: [Press `o` once. The line refits itself.]
    then: >-
      One day took the slope from {start.w:1} to {w:1}. Press `o` a few more times to watch it swing.
    note: Under MSE, one outlier took the slope from {start.w:1} to {w:1}.

  - id: outlier-under-mae
    kind: predict
    idea: outliers
    scene: {loss: absolute}
    say: >-
      This is the cocoa stall's line with the lowest MAE. A 90-cup outlier at 5 °C swung the MSE line a long way. What
      will it do to this one?
    options:
      - say: This line moves much less than the MSE line.
        right: true
      - say: This line moves about as far as the MSE line.
        why: Without squaring, a far point pulls no harder than a near one.
      - say: This line moves much more than the MSE line.
        why: Absolute loss charges less for a big miss, not more.
    run: Press `o` to add the coach party.
    goal: outlier
    solution: [outlier]
    hints: [Press `o` once. The line refits itself.]
    then: >-
      The slope went from {start.w:2} to {w:2}. Under MAE, moving one cup closer to any point saves a penalty of 1,
      near or far. So the outlier gets just one vote.

  - id: mean-or-median
    kind: task
    idea: mean and median
    scene:
      data: queue
      views: [fit]
      show: [residuals, flat]
      controls: [b]
      loss: absolute
      w: 0
      b: mean(y)
      nudge: {b: 0.5}
      readout: ["MAE {mae}", "MSE {mse}"]
    say: >-
      Here are {n} invented waits for a bus. A flat line stands for them all with one number. Its MSE is lowest at
      their mean, {mean(y)} minutes, but MAE disagrees. Slide the line with `↑` `↓` to find the lowest MAE.
    goal: near(b, median(y), 0.01)
    solution: [b down 6]
    hints:
      - Moving towards the side with more points shrinks more misses than it stretches.
      - Stop when as many points lie above the line as below it, at b = {median(y)}.
    then: >-
      {above} waits are above {b} and {below} are below. That makes it the *median*, the middle value in order. MSE aims
      at the mean, and MAE aims at the median.
    note: For the bus waits, MSE chose the mean, {mean(y)}, and MAE chose the median, {b}.

  - id: aim-a-flat-line
    kind: number
    idea: mean and median
    given: {p: 1..3, q: 4..6, r: 7..12, s: 13..16, t: 30..45 by 5}
    scene:
      data: queue
      views: [fit]
      show: [no-line]
      y_range: [0, 50]
      do: [pick 1, point.y = s, pick 2, point.y = p, pick 3, point.y = t, pick 4, point.y = r, pick 5, point.y = q]
    say: >-
      In another week, the bus waits are {y} minutes. At what height does a flat line have the lowest MAE?
    review: >-
      Five invented waits for a bus last {y} minutes. Which single guess for all five has the lowest MAE?
    answer: r
    unit: minutes
    mistakes:
      - if: mean(y)
        name: mean for median
        say: That is the mean, which gives the lowest MSE. MAE wants as many waits above as below.
      - {if: t, name: median without sorting, say: That is the middle of the list as written. Put it in order first.}
    hints:
      - MAE aims at the median.
      - In order they are {p}, {q}, {r}, {s}, {t}. Take the middle one.
    then: >-
      That is the median. The longest wait could last all day and it would not budge, while the mean would soar.

  - id: far-out-in-x
    kind: predict
    idea: outliers
    scene:
      data: cocoa
      views: [fit]
      controls: [point.x]
      loss: absolute
      follow: true
      outlier: [5, 90]
      x_range: [-10, 55]
      nudge: {point.x: 5}
      do: [outlier]
    say: >-
      The cocoa stall's MAE line barely notices the outlier, ◆. Now suppose that day's 5 °C is mistyped as 50 °C. What
      will the line do?
    options:
      - say: The line tips over to reach that point.
        right: true
      - say: The line carries on ignoring that point.
        why: MAE resists a stray y, but not a stray x.
      - say: The line slides up, keeping its tilt.
        why: Sliding stretches too many other misses. Tilting is cheaper.
    run: Carry the outlier out to 50 °C with `→`, and watch the line as you go.
    goal: point.x >= 50
    solution: [point.x up 9]
    hints: [Keep pressing `→` until the outlier reaches 50 °C.]
    then: >-
      Far from the other temperatures, a small tilt moves the line a long way. As on a seesaw, one point can outweigh
      the rest. That power is called *leverage*.
    note: Even under MAE, one point far out in x took the slope from {start.w:1} to {w:1}.

  - id: folded-bowl
    kind: task
    idea: ties and folds
    scene:
      data: twodays
      views: [surface, landscape]
      controls: [loss, turn, tilt]
      losses: [squared, absolute]
      follow: true
      turn: 0
      tilt: 20
      w_range: [-6.7, 1.3]
      b_range: [18.5, 58.5]
      readout: []
    say: >-
      Here is MSE's bowl for just {n} cocoa days, with its map. Press `l` to swap to MAE, then turn the bowl with `→`.
    goal: loss_name == "absolute" and abs(turn) >= 20
    solution: [loss absolute, turn up 2]
    hints: ["Press `l` until the height is MAE, then press `→` twice."]
    then: >-
      The round bowl is now a pyramid on its tip, and its rings have corners. Each fold is where the line crosses a
      point. More points make more folds.

  - id: two-best-lines
    kind: predict
    idea: ties and folds
    given: {lift: [0.5, 1, 1.5]}
    scene:
      data: seedlings
      views: [fit]
      show: [residuals]
      controls: [b]
      loss: absolute
      w: 1
      b: 0.25
      nudge: {b: 0.25, w: 0.25}
      x_range: [0, 4]
      y_range: [0, 7]
    say: >-
      Here are {n} invented seedlings, two of each age. No line has a lower MAE than this one. If you slide it up by
      {lift} cm, what happens to the MAE?
    review: >-
      This line has the lowest possible MAE for {n} invented seedlings. What happens to the MAE if you slide it up by
      {lift} cm?
    options:
      - say: The MAE stays the same.
        right: true
      - say: The MAE rises by {lift}.
        why: That needs every miss to grow, and half of them shrink.
      - say: The MAE rises by {lift / 2}.
        why: That counts the misses that grow, but not those that shrink.
    run: Slide the line up to b = {start.b + lift} with `↑`, and watch the MAE.
    goal: start.b + lift - 0.01 <= b <= 2
    solution: [b up 6]
    hints: ["It takes {4 * lift} presses of `↑` from the start."]
    then: >-
      In each pair, one miss grew by just as much as the other shrank. Two different lines are both best: a *tie*.

  - id: band-of-ties
    kind: task
    idea: ties and folds
    scene: {show: [ties], controls: [w, b], w: 0.5, b: 2}
    say: >-
      At each age there is a gap between the two seedlings. Every line through both gaps ties for the lowest MAE, and
      together they fill this band. Use the arrows to find one that slopes downhill and still scores {best.mae}.
    goal: w < 0 and mae <= best.mae + 1e-9
    solution: [w down 3, b up 4]
    hints:
      - Aim high in the gap at week 1, and low in the gap at week 3.
      - Try w = −0.25 and b = 3.
    then: >-
      MAE cannot even say whether these seedlings grow or shrink. MSE picks just one line, through the middle of
      both gaps.
    note: A slope of {w} tied with a slope of {start.w}, both with MAE {mae}.

  - id: flat-bottom
    kind: task
    idea: ties and folds
    scene:
      views: [slice, fit]
      show: []
      controls: [w]
      w: -0.5
      b: 1.25
      w_range: [-1, 3]
    say: >-
      Here is the seedlings' tie as a loss curve: MAE against slope, with b held still. Walk the ball across the flat
      floor with `→`, until the MAE rises again.
    goal: w > 1 and mae > best.mae + 1e-9 and w <= 2
    solution: [w up 9]
    hints:
      - Watch the MAE. It falls, stays at {best.mae} for a while, then rises.
      - Stop at w = 1.75.
    then: >-
      The floor ended when the line left a gap. Every slope along it is a minimum, so a convex loss need not have just
      one.

  - id: both-are-noisy
    kind: predict
    idea: error in x
    scene:
      data: thermometers
      views: [fit]
      show: [residuals]
      controls: [loss]
      losses: [squared, deming]
      follow: true
    say: >-
      Two equally shaky thermometers read {n} invented rooms, so the slope should be near 1. MSE finds {start.w:2}:
      its misses run straight up, as if A were exact. What if they met the line at right angles?
    review: >-
      Two equally shaky thermometers read {n} invented rooms, and this is the best MSE line. What happens if the fit
      allows for error in A as well as in B?
    options:
      - say: The best line gets steeper.
        right: true
      - say: The best line gets flatter.
        why: Error in A has already flattened the MSE line, by smearing the points sideways.
      - say: The best line stays the same.
        why: A new way to measure misses is a new loss, with its own best line.
    run: Press `l` to measure each miss by the shortest way to the line.
    goal: loss_name == "deming"
    solution: [loss deming]
    hints: [Press `l` once.]
    then: >-
      Its slope went from {start.w:2} to {w:2}. This is *Deming regression*, which lets both x and y be wrong.
    note: For two shaky thermometers, MSE gave a slope of {start.w:2} and Deming regression gave {w:2}.

  - id: share-the-blame
    kind: task
    idea: error in x
    given: {plain: sum((x - mean(x)) * (y - mean(y))) / sum((x - mean(x))^2)}
    scene: {loss: deming, controls: [ratio], ratio: 1, readout: []}
    say: >-
      What if B is shakier than A? A thermometer's *variance* is its typical error, squared. If A is out by 1 °C and B
      by just over 3 °C, their variances are 1 and 10. B's divided by A's is the *variance ratio*. Raise it from 1 to
      10 with `↑`, and watch the misses turn.
    goal: ratio >= 10
    solution: [ratio up 6]
    hints: ["The ratio is {ratio}. Press `↑` until it reads 10, and watch which way the misses point."]
    then: >-
      With most of the blame on B, the misses stand nearly upright. The slope fell from {start.w:2} to {w:2}, on its
      way to MSE's {plain:2}, which takes A to be exact.

  - id: quiz-totals
    kind: choice
    idea: mean and median
    scene: {data: queue, views: [fit], show: [no-line], readout: []}
    say: >-
      Quiz. You want one figure for the daily wait, to multiply by {n} and get your total time at the bus stop. Which
      loss should choose it?
    options:
      - say: MSE, because it aims at the mean.
        right: true
      - say: MAE, because it aims at the median.
        why: The median is a typical day. Here {n} × {median(y)} falls far short of the total, {sum(y)}.
      - say: MAE, because it aims at the mean.
        why: MAE balances the number of points on each side, which gives the median.
      - say: MSE, because it aims at the median.
        why: MSE is pulled by the long wait, and the median is not.
    hints: ["Which gives back the total when you multiply it by {n}: the mean or the median?"]
    then: >-
      {n} × {mean(y)} = {sum(y)}, the true total. An outlier is not always a mistake, and sometimes you want its pull.

  - id: quiz-which-typo
    kind: choice
    idea: outliers
    scene: {data: cocoa, views: [fit], loss: absolute, follow: true}
    say: >-
      Quiz. This line has the lowest MAE. One slip is about to be made in the records. Which could tilt it most?
    review: >-
      This line has the lowest MAE for a cocoa stall's invented sales. Which one slip in the records could tilt it
      most?
    options:
      - say: A temperature of 6 °C typed as 600 °C.
        right: true
      - say: A sale of 49 cups typed as 4,900 cups.
        why: That point is already above the line. Under MAE, going higher gives it no more pull.
      - say: A day at 0 °C typed in a second time.
        why: That is one more vote at mean x, where a point has the least leverage.
    hints: ["Think of a seesaw. Where does one person have the most effect?"]
    then: >-
      A point far out in x has leverage under either loss. So plot your data before you trust a fit.

  - id: recap
    kind: explain
    scene:
      data: cocoa
      views: [fit]
      controls: [loss, outlier]
      losses: [squared, absolute]
      follow: true
      outlier: [5, 90]
      do: [outlier]
    say: >-
      Choosing a loss is choosing which misses matter. MSE dreads big ones and aims at the mean. MAE aims at the
      median, resists a stray y, and can tie. Deming allows for error in x. Try `l` and `o` once more.

      Whichever you choose, you must then find its lowest point. Next you will do that by feeling your way downhill.
