format: 1
id: lesson2
title: Measuring the miss
minutes: 20

data:
  flats:
    points: [
      [22, 150], [27, 103], [34, 208], [38, 158], [45, 143], [51, 249], [55, 233], [62, 202], [67, 317],
      [73, 253], [78, 334], [84, 254], [90, 346], [95, 393], [101, 327], [107, 369], [113, 441], [118, 380]]
    x: size (m²)
    y: price (£k)
    credit: Invented data.
  four-flats:
    points: [[30, 190], [50, 150], [80, 350], [100, 330]]
    x: size (m²)
    y: price (£k)
    credit: Invented data.

glossary:
  residual: >-
    One point's miss: the actual value minus the predicted one, y − ŷ. It is positive above the line and negative
    below it.
  MAE: Mean absolute error. Drop the sign of each residual, then take the mean.
  MSE: Mean squared error. Square each residual, then take the mean.
  RMSE: Root mean squared error. The square root of the MSE, which is back in the units of y.
  loss: One number that scores how badly a line misses. Lower is better. Also called the cost, or J.
  least squares: Choosing the line with the lowest MSE.
  closed form: A formula that gives the answer directly, with no trial and error.
  gradient descent: Improving a line by many small steps, each in the direction in which the loss falls fastest.

steps:
  - id: meet-the-flats
    kind: explain
    scene:
      data: flats
      views: [fit]
      show: [residuals]
      controls: [w, b]
      w: 1.5
      b: 100
      x_range: [0, 125]
      y_range: [50, 460]
      nudge: {w: 0.1, b: 10}
    say: >-
      Each dot is an invented flat, priced in thousands of pounds (£k). The line guesses price from size, and each
      stalk is a miss. Tilt the line with `←` `→` and slide it with `↑` `↓`. Can you lower its score, the MSE? When
      you have had a go, press `Enter` to find out how that score is made.
    hints:
      - Try for short stalks. Most of the flats are above the line, and the big ones are furthest from it.

  - id: read-the-line
    kind: task
    idea: residuals
    scene:
      show: [guide]
      controls: [guide]
      w: 2
      b: 140
      guide: 0
      nudge: {guide: 10}
      readout: ["ŷ = {w} × {guide} + {b} = {predict(guide)}"]
    say: >-
      Two numbers make the line. At size 0 its height is the *intercept*, b. It climbs by the *slope*, w, for each m².
      So its *prediction* for size x, called "y-hat", is ŷ = w·x + b. Move the guide with `→` to price a flat of 60
      m².
    goal: near(guide, 60, 0.5)
    solution: [guide up 6]
    hints:
      - The guide is at {guide} m². Take it to 60, and watch the calculation under the plot.
    then: >-
      The line says £{predict(guide)}k. Yet the dots near that size are off the line. Next, we measure by how much.

  - id: one-residual
    kind: number
    idea: residuals
    given: {row: [4, 5, 8]}
    scene: {show: [point], w: 2, b: 140, pick: row, y_range: [90, 450], readout: []}
    say: >-
      The flat marked ◆ sold for y = {point.y}, but the line predicts ŷ = {point.predicted}. Its miss, or *residual*,
      is actual minus predicted: y − ŷ. What is it here?
    review: >-
      The flat marked ◆ sold for £{point.y}k, and the line predicts £{point.predicted}k. What is its residual?
    answer: point.residual
    unit: £k
    mistakes:
      - if: point.y + point.predicted
        name: added y and ŷ
        say: That adds the two prices. A miss is the gap between them, so subtract.
    hints:
      - The flat sits below the line, so it sold for less than predicted. What sign should its residual have?
      - Work out {point.y} − {point.predicted}. You can type the calculation itself.
    then: >-
      The minus sign says that it sold for less than predicted. Flats below the line have negative residuals, and
      flats above it have positive ones.

  - id: misses-cancel
    kind: predict
    idea: residuals
    scene:
      data: flats
      show: [residuals]
      controls: [b]
      w: -2
      b: 350
      x_range: [0, 125]
      y_range: [50, 460]
      nudge: {b: 10}
      readout: ["sum of residuals {sum(residuals):0}"]
    say: >-
      We want one score for all {n} misses. Why not add up the residuals, and aim for zero? Try that on this terrible
      line, which says that bigger flats cost less. How near zero can sliding it bring the sum?
    options:
      - say: The sum goes all the way to zero.
        right: true
      - say: The sum gets close, but never reaches zero.
        why: Sliding changes the sum smoothly, so it has to pass through zero.
      - say: The sum stays a long way from zero.
        why: The misses are big, but some are positive and some negative.
    run: Slide the line with `↑` `↓`, and bring the sum as near zero as you can.
    goal: abs(sum(residuals)) < 10
    solution: [b up 6]
    hints:
      - A positive sum means that the line is too low overall. A negative one means too high.
      - Take b to {mean(y) - w * mean(x)}.
    then: >-
      A perfect score for a dreadful line! Misses of {sum(max(residuals, 0))} above it cancel misses of
      {sum(min(residuals, 0))} below. We need a score in which misses cannot cancel.
    note: A line with slope {w} had residuals that summed to zero, so a zero sum does not mean a good fit.

  - id: mean-absolute-error
    kind: number
    idea: mean absolute error
    given: {slope: [2, 2.5, 3, 3.5, 4], lift: [-15, -5, 5, 15]}
    scene:
      data: four-flats
      show: [residuals]
      w: slope
      b: 240 - 60 * slope + lift
      x_range: [10, 120]
      y_range: [130, 390]
      readout: []
    say: >-
      To stop misses cancelling, drop their minus signs, then take the mean (the average). That is the *MAE*, or mean
      absolute error. These four invented flats have residuals of {residuals}. What is the MAE?
    review: >-
      A line misses four invented flats, with residuals of {residuals}. What is its MAE?
    answer: mae
    unit: £k
    hints:
      - Without their signs, the misses are {abs(residuals)}.
      - Those add up to {sum(abs(residuals))}. Now divide by the {n} flats.
    then: >-
      That is the size of this line's average miss, or "error". Nothing cancels, so only a line through every flat
      could score zero.

  - id: square-the-misses
    kind: table
    idea: mean squared error
    scene: {show: [squares], w: 3, b: 60}
    say: >-
      Another way to lose the minus signs is to square each residual. On the plot, each miss is now the side of a
      square. Fill in the table's gaps, then add up its last column.
    columns:
      - {head: y, value: y}
      - {head: ŷ, value: predictions}
      - head: y − ŷ
        value: residuals
        ask: [2]
        mistakes:
          - if: -residuals
            name: residual the wrong way round
            say: Right size, wrong sign. Take the prediction ŷ away from the actual price y.
      - head: (y − ŷ)²
        value: residuals^2
        ask: [2, 3]
        total: ask
        mistakes:
          - if: residuals * abs(residuals)
            name: negative squares
            say: A negative times a negative is positive. For example, (−3)² = −3 × −3 = 9.
          - if: 2 * abs(residuals)
            name: doubled instead of squared
            say: That doubles the miss. To square it, multiply it by itself.
    hints:
      - A residual is y minus ŷ, from the same row. Its square is that number times itself.
      - The residuals are {residuals}, so the squares are {residuals^2}. Add those for the sum.
    then: >-
      Their sum, written Σ, is the area of all four squares. The miss of {abs(residuals[2])} is twice the
      miss of {abs(residuals[4])}, but its square is {residuals[2]^2 / residuals[4]^2} times as big. Squaring makes big
      misses count for more.

  - id: mean-squared-error
    kind: number
    idea: mean squared error
    given: {height: [20, 40, 70, 90]}
    scene: {b: height}
    say: >-
      The *MSE*, or mean squared error, is the area of the average square: add up the squares, and divide by how many
      there are. These residuals are {residuals}. What is the MSE? You can type a calculation, such as (3^2 + 4^2) /
      2.
    review: >-
      A line misses four invented flats, with residuals of {residuals}. What is its MSE? You can type a calculation.
    answer: mse
    mistakes:
      - if: sum(residuals * abs(residuals))
        name: negative squares
        say: A square is never negative. Type (-3)^2 with its brackets, or just 3^2. Then divide the sum by {n}.
    hints:
      - Square each residual, add the squares up, then divide by how many there are.
      - The squares are {residuals^2}. Divide their sum, {sum(residuals^2)}, by {n}.
    then: >-
      In symbols, MSE = Σ (y − ŷ)² ÷ n, for n flats. A score where lower is better is called a *loss*. Some books call
      it the cost, J, or halve it. The same line wins either way.

  - id: root-mean-squared-error
    kind: number
    idea: mean squared error
    given: {height: [20, 40, 70, 90]}
    scene: {b: height, readout: ["MSE {mse}"]}
    say: >-
      This line's MSE is {mse}, but {mse} what? Squaring the misses squared their units too. Take the square root, and
      you are back in £k. That is the *RMSE*, or root mean squared error. What is it here? You can type sqrt(9) for
      √9.
    review: >-
      This line has an MSE of {mse} on four invented flats. What is its RMSE? You can type a calculation.
    answer: rmse
    within: 1
    unit: £k
    mistakes:
      - if: mse / 2
        name: halved instead of rooted
        say: That is half of it. The square root is the number that gives {mse} when multiplied by itself.
    hints:
      - The RMSE is the side of the average square. Which number, times itself, makes {mse}?
      - No calculator needed. Type sqrt({mse}), and the tutor works it out.
    then: >-
      That is a typical miss, somewhat above this line's MAE of £{mae}k. The RMSE gives big misses more weight, and is
      never below the MAE.

  - id: shrink-the-squares
    kind: task
    idea: fitting by hand
    scene:
      data: flats
      views: [fit]
      show: [squares]
      controls: [b]
      w: 2
      b: 70
      x_range: [0, 125]
      y_range: [50, 480]
      nudge: {w: 0.1, b: 10}
    say: >-
      Here are all {n} flats, each with its square. The slope w is locked for now. Slide the line with `↑` `↓` until
      the MSE is as low as it will go.
    goal: near(b, mean(y) - w * mean(x), 4)
    solution: [b up 6]
    hints:
      - Most of the flats are above the line. Move towards them, and watch the squares shrink.
      - The MSE is lowest at b = {mean(y) - w * mean(x)}.
    then: >-
      The MSE fell from {start.mse:0} to {mse:0}, and one more slide either way would raise it. To do better, the line
      must tilt too.

  - id: slope-and-intercept-fight
    kind: predict
    idea: fitting by hand
    scene: {views: [fit, history], show: [residuals], controls: [w], w: 2, b: 130}
    say: >-
      Prices rise by about £{best.w:0}k for each m², but this line's slope is only {start.w}. Suppose you tilt it up
      to {best.w:0}, and leave the intercept b alone. What will the MSE do?
    options:
      - say: The MSE ends up lower.
        why: A better slope is not always a better line.
      - say: The MSE ends up higher.
        right: mse > start.mse
      - say: The MSE ends up about the same.
        why: Tilting moves every prediction, some of them a long way.
    run: >-
      Tilt the line with `→` until w is {best.w:0}. The other plot records the MSE after each move.
    goal: w >= round(best.w) - 0.01
    solution: [w up 10]
    hints:
      - Keep tapping `→`, even if the MSE complains.
    then: >-
      It went from {start.mse:0} to {mse:0}. The line is hinged at size 0, so tilting also lifted it above the
      flats. Slope and intercept fight: change one, and you must mend the other.
    note: A better slope alone took the MSE from {start.mse:0} up to {mse:0}, so w and b have to be tuned together.

  - id: fit-by-hand
    kind: task
    idea: fitting by hand
    given: {slope: 1.8..2.2}
    scene:
      show: [squares]
      controls: [w, b]
      nudge: {w: 0.1, b: 7}  # at the mean size, 70 m², one slide undoes one tilt
      do: [w = slope, b = 273 - 70 * slope]
    say: >-
      Bring the MSE down to the goal, 5% above the best possible. Take turns: tilt once with `→`, then slide once with
      `↓`. Beside the MSE, ▲ or ▼ shows how much your last move alone raised or lowered it. A ▲ on the way is fine, so
      long as the MSE falls over each pair of moves.
    review: >-
      Fit this line to the invented flats by hand, with `←` `→` and `↑` `↓`. Bring its MSE to within 5% of the best
      possible.
    goal: mse <= 1.05 * best.mse
    solution: [w up 4, b down 4, w up 3, b down 3, w up 3, b down 3]
    hints:
      - The line needs to be steeper. Each time you tilt it up, slide it back down into the flats.
      - One tap of `↓` undoes the lift from one tap of `→`. Keep taking turns.
      - Aim for w near {best.w:1} and b near {round(best.b, -1)}.
    then: >-
      You got the MSE down to {mse:0}, with w = {w} and b = {b}. That is a good line. Is it the best one?
    note: By hand you reached an MSE of {mse:0}, with w = {w} and b = {b}.

  - id: auto-fit
    kind: task
    idea: the best line
    keep: true
    scene: {views: [fit], show: [residuals], controls: [fit]}
    say: >-
      Choosing the line with the lowest MSE is called *least squares*, and it needs no trial and error. There is a
      *closed form*: a formula that goes straight from the data to the best w and b. Press `a` to use it.
    goal: mse <= best.mse * (1 + 1e-9) and moves > 0
    solution: [fit]
    hints:
      - Press `a` for auto-fit. Your own line stays on the plot, dashed.
    then: >-
      The best line has w = {w:2} and b = {b:1}, for an MSE of {mse:0}. Yours scored
      {own.mse:0}{", so you had all but found it" if own.mse < 1.005 * mse else ", so there was still some to gain"}.
      You will work the formula yourself in lesson 6.
    note: >-
      The least squares line is ŷ = {w:2}·x + {b:1}, with an MSE of {mse:0}. Your own line scored {own.mse:0}.

  - id: why-not-zero
    kind: choice
    idea: the best line
    scene: {data: flats, show: [residuals], follow: true}
    say: This is the least squares line for the flats, yet its MSE is {mse:0}. Why is it not zero?
    review: >-
      Least squares chose this line for {n} invented flats. Why is its MSE {mse:0}, and not zero?
    options:
      - say: No straight line passes through all of these flats.
        right: true
      - say: The formula stops a little short of the best line.
        name: formula taken as approximate
        why: The formula is exact. No other w and b give a lower MSE on these flats.
      - say: There are too few flats to pin the best line down.
        name: more data taken to remove the misses
        why: More flats would scatter about the line too. With only two, a line could hit both and score zero.
      - say: More of the flats lie on one side than on the other.
        name: balance taken for fit
        why: Squares do not cancel. However the flats are shared between the sides, each miss adds to the MSE.
    hints:
      - What would every stalk have to look like for the MSE to be zero?
    then: >-
      Price depends on more than size, so some miss is always left: here an RMSE of £{rmse:0}k. Best does not mean
      perfect.

  - id: first-steps-of-descent
    kind: task
    idea: the best line
    scene:
      data: flats
      views: [fit, descent]
      show: [best, no-rate]
      controls: [descent]
      w: -2
      b: 300
      x_range: [0, 125]
      y_range: [50, 460]
      scaling: standardised
      rate: 0.1
    say: >-
      Many problems have no formula, so computers also fit by small moves, as you did. *Gradient descent* finds which
      way the loss falls fastest, moves w and b a little that way, and repeats. Press `s` three times.
    goal: steps >= 3
    solution: [step, step, step]
    hints:
      - Each time you press `s`, descent takes one step. Watch w, b and the MSE.
    then: >-
      Three steps took the MSE from {start.mse:0} to {mse:0}. Descent cannot see the dashed best line. It only feels
      which way the loss falls.

  - id: descent-lands
    kind: predict
    idea: the best line
    say: >-
      Gradient descent starts from this terrible line, and never uses the formula, whose line is dashed. If it runs
      until it settles, where will it end up?
    options:
      - say: Descent ends on a line that matches the formula's.
        right: true
      - say: Descent ends on a line that beats the formula's.
        why: No line has a lower MSE than the formula's.
      - say: Descent ends on a different line, just as good.
        why: For these flats, only one line has the lowest MSE.
      - say: Descent ends on a fair line, well short of the best.
        why: Descent's steps do shrink, but they keep closing the gap.
    run: Press `Space` to let it run.
    goal: converged
    solution: [run]
    hints:
      - Press `Space`, and wait a few seconds for the line to settle.
    then: >-
      After {steps} steps it has converged, or settled, with a gap too small to matter. It found w = {w:2} and b =
      {b:1}, as the formula did. Two very different methods, one answer.
    note: Gradient descent took {steps} steps to match the closed form, at an MSE of {mse:0}.

  - id: quiz-scores
    kind: choice
    idea: mean absolute error
    multiple: true
    scene: {data: flats, show: [residuals], w: -2, b: 410, readout: []}
    say: >-
      Quiz time. This terrible line's residuals add up to zero. Which of these scores would still show that it is a bad
      line? Pick all that would.
    options:
      - say: The mean of the residuals.
        name: zero mean taken for a good fit
        why: The residuals sum to zero, so their mean is zero too. The misses still cancel.
      - say: The mean of the residuals without their signs.
        right: true
      - say: The mean of the squares of the residuals.
        right: true
      - say: The square of the mean of the residuals.
        name: square of the mean
        why: The mean comes first, so the misses cancel before they are squared. Zero squared is zero.
    hints:
      - In each one, do the minus signs go before the adding up, or too late?
    then: >-
      Dropping the signs gives the MAE, {mae:0}. Squaring gives the MSE, {mse:0}. Both get rid of the signs before
      adding up.

  - id: quiz-from-scratch
    kind: number
    idea: mean squared error
    given: {gap: [10, 20, 30], under: [40, 50, 60]}
    scene: {data: flats, show: [guide], guide: 50, w: 3, b: 60, readout: []}
    say: >-
      This line predicts £{predict(50)}k for a flat of 50 m². Two new flats of that size, not on the plot, sell for
      £{predict(50) + gap}k and £{predict(50) - under}k. What is the line's MSE on just those two, working in £k?
    review: >-
      A line predicts £{predict(50)}k for a flat of 50 m². Two such flats, not on the plot, sell for
      £{predict(50) + gap}k and £{predict(50) - under}k. What is its MSE on those two, working in £k?
    answer: (gap^2 + under^2) / 2
    mistakes:
      - if: gap^2 + under^2
        name: sum for mean
        say: That is the sum of the squares. Divide by the number of flats to get their mean.
      - if: (gap + under) / 2
        name: MAE for MSE
        say: That is the MAE. Square each residual before you take the mean.
      - if: sqrt((gap^2 + under^2) / 2)
        name: RMSE for MSE
        say: That is the RMSE. The MSE stops before the square root.
      - if: (gap^2 - under^2) / 2
        name: negative squares
        say: A square is never negative. A residual of {-under} has a square of {under^2}.
      - if: [((gap - under) / 2)^2, ((gap + under) / 2)^2]
        name: square of the mean
        say: You took the mean and then squared it. Square each residual first.
    hints:
      - Find the two residuals, square each, then take the mean.
      - The residuals are {gap} and {-under}, so work out ({gap^2} + {under^2}) ÷ 2.
    then: >-
      Miss, square, mean: ({gap^2} + {under^2}) ÷ 2.

  - id: recap
    kind: explain
    scene:
      data: flats
      views: [fit, descent]
      show: [best, no-rate]
      controls: [descent, w, b]
      w: 6
      b: -50
      x_range: [0, 125]
      y_range: [50, 460]
      scaling: standardised
      rate: 0.1
      nudge: {w: 0.5, b: 50}
    say: >-
      A residual is one miss, the MSE scores them all, and the best line has the lowest score. Put the line anywhere,
      then press `Space`: descent brings it home. How can it, without seeing the answer? In lesson 3 you will map the
      loss of every line at once, and see the shape that guides it.
