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
  threedays:
    points: [[-5, 52], [0, 42], [5, 25]]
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
  leverage: The power of a point to tilt the line. It grows with the point's distance from mean x.
  tie: Two or more different lines that share the lowest loss.
  Deming regression: A fit that allows for error in x as well as in y.
  variance ratio: The mean squared error of measuring y, divided by that of measuring x.

steps:
  - id: price-a-miss
    kind: task
    idea: the price of a miss
    scene: {data: cocoa, views: [penalty], controls: [miss], miss: 1, readout: ["penalty {penalty}"]}
    say: >-
      A loss is a price list: it charges a *penalty* for each miss. MSE uses *squared loss*, the solid curve. MAE
      uses *absolute loss*, the dashed V. Both charge 1 for a miss of 1. Double the miss with `→`.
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
      - say: The one miss of 5.
        right: true
      - say: The ten misses of 1.
        why: That holds for absolute loss, where 10 beats 5.
      - say: They cost the same.
        why: Squaring 5 gives 5 × 5, not 5 × 2.
    run: Take the miss out to 5 with `→`, and read its penalty.
    goal: abs(miss) == 5
    solution: [miss up 8]
    hints: [Keep going until the miss reads 5.]
    then: >-
      It costs {penalty}, and the ten small ones cost only 10. So MSE will gladly make many small misses to shrink
      one big one.

  - id: trade-misses
    kind: number
    idea: the price of a miss
    given: {small: [2, 3], times: [3, 4, 6], big: small * times}
    scene: {readout: []}
    say: >-
      Under squared loss, how many misses of {small} does it take to cost as much as one miss of {big}?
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
      An invented stall sells cocoa on {n} days. Then, on a 5 °C day, a coach party takes sales to 90 cups. That is an
      *outlier*: a point far from the pattern. What will it do to the best MSE line?
    options:
      - say: Lift its warm end a long way.
        right: true
      - say: Leave it almost where it is.
        why: It is only one point, but its miss is squared.
      - say: Drag it right through the outlier.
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
      The same cocoa stall, but now this is the line with the lowest MAE. Add the outlier again: 90 cups on a
      5 °C day. What will this line do?
    options:
      - say: Stay almost where it is.
        right: true
      - say: Swing as far as the MSE line did.
        why: Without squaring, a far point pulls no harder than a near one.
      - say: Swing further than the MSE line did.
        why: Absolute loss charges less for a big miss, not more.
    run: Press `o` to add the coach party.
    goal: outlier
    solution: [outlier]
    hints: [Press `o` once. The line refits itself.]
    then: >-
      The slope went from {start.w:2} to {w:2}. Moving one cup closer to a point saves 1, however far off it is. So
      the outlier gets one vote, like any other day.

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
      Sum up {n} invented bus waits with one number: a flat line. MSE is lowest at their mean, {mean(y)} minutes.
      MAE disagrees. Slide the line with `↑` `↓` to find the lowest MAE.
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
    given: {p: 2..4, q: 5..7, r: 8..9, s: 10..12, t: 50..90 by 10}
    scene: {show: [residuals], b: median(y), readout: []}
    say: >-
      The plot shows bus waits. Now try parcels: five of them take {s}, {p}, {t}, {r} and {q} hours to arrive. You may quote just one delivery time. Which
      time gives the lowest MAE?
    answer: r
    unit: hours
    mistakes:
      - if: (p + q + r + s + t) / 5
        name: mean for median
        say: That is the mean, which gives the lowest MSE. MAE wants as many times above as below.
      - {if: t, name: median without sorting, say: That is the middle of the list as written. Put it in order first.}
    hints:
      - MAE aims at the median.
      - In order they are {p}, {q}, {r}, {s}, {t}. Take the middle one.
    then: >-
      The median is {r}. The slowest parcel could take a year and it would still be {r}, while the mean would soar.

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
      Back at the cocoa stall, the MAE line is ignoring the coach party, ◆. Now suppose that day's 5 °C is mistyped
      as 50 °C. What will the MAE line do?
    options:
      - say: Tip over and chase that point.
        right: true
      - say: Carry on ignoring that point.
        why: MAE resists a stray y, but not a stray x.
      - say: Keep its tilt and slide towards that point.
        why: Sliding stretches too many other misses. Tilting is cheaper.
    run: Carry the outlier out to 50 °C with `→`, and watch the line as you go.
    goal: point.x >= 50
    solution: [point.x up 9]
    hints: [Keep pressing `→` until the outlier reaches 50 °C.]
    then: >-
      Far from mean x, a small tilt moves the line a long way, so one vote can beat all the rest. That power is
      called *leverage*.
    note: Even under MAE, one point far out in x took the slope from {start.w:1} to {w:1}.

  - id: folded-bowl
    kind: task
    idea: ties and folds
    scene:
      data: threedays
      views: [surface]
      controls: [loss, turn, tilt]
      losses: [squared, absolute]
      follow: true
    say: >-
      The loss also shapes the landscape. This is the bowl for {n} invented days at the stall: a height for every w and b. Press `l`
      to swap MSE for MAE, then turn it a little way with `←` `→`.
    goal: loss_name == "absolute" and abs(turn - 30) >= 30
    solution: [loss absolute, turn up 3]
    hints: ["Press `l` until the height is MAE, then press `→` three times."]
    then: >-
      MSE's bowl is round at the bottom. MAE's comes to a point, like folded paper: flat faces, with a fold wherever
      the line crosses a data point. It is still convex.

  - id: two-best-lines
    kind: predict
    idea: ties and folds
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
      Here are {n} invented seedlings. No line has a lower MAE than this one, {best.mae}. If you slide it up by 1 cm,
      what happens to the MAE?
    options:
      - say: It stays the same.
        right: true
      - say: It rises by 1.
        why: That needs every miss to grow, and half of them shrink.
      - say: It rises by 0.5.
        why: That counts the misses that grow, but not those that shrink.
    run: Slide the line up to b = {start.b + 1} with `↑`, and watch the MAE.
    goal: near(b, start.b + 1, 0.01)
    solution: [b up 4]
    hints: [It takes four presses of `↑` from the start.]
    then: >-
      In each pair, one miss grew by just as much as the other shrank. Two different lines are both best: a *tie*.

  - id: band-of-ties
    kind: task
    idea: ties and folds
    scene: {show: [ties], controls: [w, b], w: 0.5, b: 2}
    say: >-
      Every line that passes through both gaps, between each pair of seedlings, has the same MAE. Together they fill
      this band. Find one that slopes downhill and still scores {best.mae}.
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
      Here is a tie seen from the side: MAE against slope, with b held still. Its floor is flat, at {best.mae}. Walk
      the ball across with `→`, and stop on the first step up the far side.
    goal: w > 1 and mae > best.mae + 1e-9 and w <= 2
    solution: [w up 9]
    hints:
      - Watch the MAE. It falls, stays at {best.mae} for a while, then rises.
      - Stop at w = 1.75.
    then: >-
      The floor ended when the line left a gap. Each corner in this curve is one of the folds, where the line crosses
      a seedling.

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
      Two equally shaky thermometers read the same {n} invented rooms. The slope should be near 1, yet MSE finds
      {start.w:2}. It measures misses straight up, as if A were exact. What if they ran square-on to the line?
    options:
      - say: The best line gets steeper.
        right: true
      - say: The best line gets flatter.
        why: Error in x has already flattened it, by smearing the points sideways.
      - say: The best line stays the same.
        why: A new way to measure misses is a new loss, with its own best line.
    run: Press `l` to measure each miss by the shortest way to the line.
    goal: loss_name == "deming"
    solution: [loss deming]
    hints: [Press `l` once.]
    then: >-
      The slope is now {w:2}. This is *Deming regression*, which lets both x and y be wrong.
    note: For two shaky thermometers, MSE gave a slope of {start.w:2} and Deming regression gave {w:2}.

  - id: share-the-blame
    kind: task
    idea: error in x
    given: {plain: sum((x - mean(x)) * (y - mean(y))) / sum((x - mean(x))^2)}
    scene: {loss: deming, controls: [ratio], ratio: 1, readout: []}
    say: >-
      You must tell Deming regression how to share the blame. The *variance ratio* is B's mean squared error over
      A's, so 1 means equally shaky. Suppose A is far better. Raise the ratio to 100 with `↑`.
    goal: ratio >= 100
    solution: [ratio up 12]
    hints: [Keep pressing `↑`. Watch which way the misses point.]
    then: >-
      The misses stand upright again, and the slope of {w:3} is almost MSE's {plain:3}. Ordinary MSE is the case
      where x is taken to be exact.

  - id: quiz-totals
    kind: choice
    idea: mean and median
    scene: {data: queue, views: [fit], show: [no-line], readout: []}
    say: >-
      Quiz. You want one daily wait that, times the number of days, gives your total time at the bus stop. The one
      long wait really happened. Which loss should choose it?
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

      So far the best line has appeared as if by magic. Next you will find it by feeling your way downhill.
