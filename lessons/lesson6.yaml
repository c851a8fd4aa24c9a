format: 1
id: lesson6
title: The formula shortcut
minutes: 20

data:
  study:
    points: [[1, 50], [2, 55], [3, 65], [4, 70]]
    x: hours studied
    y: test score
    credit: Invented data.
  samehours:
    points: [[3, 52], [3, 57], [3, 63], [3, 68]]
    x: hours studied
    y: test score
    credit: Invented data.

given:
  dx: x - mean(x)
  dy: y - mean(y)

glossary:
  deviation: How far a value is from its mean. It is the value minus the mean, so it can be negative.
  normal equations: The two equations that say the MSE's gradient is zero for both w and b. Solving them gives the best line.
  R²: >-
    The share of the MSE that a model removes, compared with always guessing the mean of y. 1 is a perfect fit, 0 is
    no better than that guess, and below 0 is worse.

steps:
  - id: no-searching
    kind: task
    idea: how points pull the line
    scene:
      data: study
      views: [fit]
      show: [point]
      controls: [point.y]
      follow: true
      pick: 4
      x_range: [0, 5]
      y_range: [40, 80]
      nudge: {point.y: 2, w: 1, b: 2.5}
    say: >-
      Here is the invented study log, with its best line. Pull the last score, ◆, down to 60 with `↓`, or drag it, and
      watch the line.
    goal: point.y <= 60
    solution: [point.y down 5]
    hints: [Press `↓` five times.]
    then: >-
      The line kept up, with no steps and no learning rate. That is the closed form at work, and you are about to do
      it by hand.

  - id: find-the-centre
    kind: number
    idea: the formula
    scene: {show: [no-line], w: 0, b: 0, follow: false, readout: []}
    say: >-
      The formula starts at the centre of the points. The hours are {x}, so mean x is {mean(x)}. The scores are
      {y}. What is mean y?
    answer: mean(y)
    mistakes:
      - {if: sum(y), name: sum for mean, say: "That is the total. Share it among the {n} scores."}
    hints: ["Add the scores, then divide by how many there are.", "Work out {sum(y)} ÷ {n}."]
    then: >-
      So the centre is ({mean(x)}, {mean(y)}). The best MSE line always passes through it, which leaves only the tilt
      to find.

  - id: deviations
    kind: table
    idea: the formula
    scene: {show: [no-line, centre]}
    say: >-
      A *deviation* is a value minus its mean. Call them dx = x − {mean(x)} and dy = y − {mean(y)}. They say where
      each point lies, seen from the centre. Fill in the gaps.
    columns:
      - {head: x, value: x}
      - {head: "y", value: y}
      - head: dx
        value: dx
        ask: [2, 4]
        mistakes:
          - {if: -dx, name: deviation the wrong way round, say: "Take the mean from the value: x − {mean(x)}."}
      - head: dy
        value: dy
        ask: [1, 3]
        mistakes:
          - {if: -dy, name: deviation the wrong way round, say: "Take the mean from the value: y − {mean(y)}."}
    hints:
      - A value below its mean has a negative deviation.
      - The dx column is {dx}. The dy column is {dy}.
    then: >-
      In every row, dx and dy share a sign. Fewer hours go with lower scores, and more hours with higher.

  - id: products
    kind: table
    idea: the formula
    say: >-
      Multiply the deviations. A positive dx·dy is a vote for an uphill line, and a negative one for downhill. Then
      dx² measures how spread out the hours are. The last row holds the sums, Σ.
    columns:
      - {head: dx, value: dx}
      - {head: dy, value: dy}
      - head: dx·dy
        value: dx * dy
        ask: [1, 3]
        total: ask
        mistakes:
          - {if: -abs(dx * dy), name: sign of a product, say: Two numbers with the same sign have a positive product.}
          - {if: dx + dy, name: added for multiplied, say: That is dx + dy. Multiply them instead.}
      - head: dx²
        value: dx^2
        ask: [1]
        total: ask
        mistakes:
          - {if: -(dx^2), name: negative squares, say: A square is never negative. Minus times minus is plus.}
    hints:
      - You can type the working, such as -1.5 * -10.
      - The products are {dx * dy}. The squares are {dx^2}. Add each list for its Σ.
    then: >-
      All {n} points vote uphill, and the outer two vote loudest. Those two sums are all that the slope needs.

  - id: the-slope
    kind: number
    idea: the formula
    say: >-
      The best slope is the votes divided by the spread: *w = Σ(dx·dy) ÷ Σ(dx²)*.

      Here Σ(dx·dy) = {sum(dx * dy)} and Σ(dx²) = {sum(dx^2)}. What is w?
    answer: best.w
    mistakes:
      - {if: 1 / best.w, name: fraction upside down, say: That is upside down. The products go on top.}
      - {if: sum(dx * dy) / n, name: divided by n, say: "Divide by Σ(dx²), not by the number of points."}
    hints: ["Work out {sum(dx * dy)} ÷ {sum(dx^2)}."]
    then: >-
      Each extra hour goes with {best.w} more marks. Seen from the centre, each point has its own slope, dy ÷ dx. The
      formula averages those, with far points counting most.

  - id: the-intercept
    kind: number
    idea: the formula
    say: >-
      The line has slope {best.w} and must pass through the centre, ({mean(x)}, {mean(y)}).

      So {mean(y)} = {best.w} × {mean(x)} + b. What is b?
    answer: best.b
    mistakes:
      - if: mean(y) + best.w * mean(x)
        name: added for subtracted
        say: Going back to x = 0 takes you down the line. Subtract instead.
      - {if: mean(y), name: mean for intercept, say: "That is the height at the centre. b is the height at x = 0."}
      - {if: best.w * mean(x), name: rise for intercept, say: "That is w × mean x. Now take it from {mean(y)}."}
    hints: ["Get b alone on one side.", "Work out {mean(y)} − {best.w * mean(x)}."]
    then: >-
      In general, *b = mean y − w × mean x*. Your line is ŷ = {best.w}·x + {best.b}, the very one that descent crept towards.
    note: By hand, you found the study log's best line, ŷ = {best.w}·x + {best.b}.

  - id: level-ground
    kind: task
    idea: formula and descent
    scene:
      show: [residuals]
      controls: [w, b]
      w: 4
      b: 47.5
      readout: ["MSE {mse}", "∂MSE/∂w {round(dw, 6)}", "∂MSE/∂b {round(db, 6)}"]
    say: >-
      The formula says w = {best.w} and b = {best.b}. Is that really the best line? Go there with `←` `→` and `↑` `↓`,
      and watch the two gradients, ∂MSE/∂w and ∂MSE/∂b.
    goal: near(w, best.w, 0.001) and near(b, best.b, 0.001)
    solution: [w up 3, b down 2]
    hints: [Press `→` three times and `↓` twice.]
    then: >-
      Both are zero: the bottom of the bowl. Writing "gradient = 0" for w and for b gives the two *normal equations*.
      Solve them with algebra, and out comes your formula.

  - id: on-your-own
    kind: number
    idea: the formula
    given: {slope: [4, 6, 8], base: 36..46 by 2, off: [2, 3]}
    scene:
      data: study
      views: [fit]
      show: [no-line]
      x_range: [0, 5]
      y_range: [35, 85]
      do:
        [pick 1, point.y = base + slope + off, pick 2, point.y = base + 2 * slope - off,
         pick 3, point.y = base + 3 * slope - off, pick 4, point.y = base + 4 * slope + off]
    say: >-
      This invented log has mean x = {mean(x)} and mean y = {mean(y)}. Its deviations give Σ(dx·dy) = {sum(dx * dy)} and
      Σ(dx²) = {sum(dx^2)}. Find the best slope, then use it: what is b?
    review: >-
      Some invented points have mean x = {mean(x)} and mean y = {mean(y)}. Their deviations from those means give
      Σ(dx·dy) = {sum(dx * dy)} and Σ(dx²) = {sum(dx^2)}. What is the intercept of their least squares line?
    answer: base
    mistakes:
      - {if: slope, name: slope for intercept, say: That is w. Now use it to find b.}
      - {if: mean(y) + slope * mean(x), name: added for subtracted, say: "Subtract: b = mean y − w × mean x."}
      - {if: mean(y) - mean(x) / slope, name: fraction upside down, say: "Check the slope: Σ(dx·dy) goes on top."}
    hints:
      - First w = Σ(dx·dy) ÷ Σ(dx²). Then b = mean y − w × mean x.
      - The slope is {slope}, so work out {mean(y)} − {slope} × {mean(x)}.
    then: The best line is ŷ = {slope}·x + {base}. Two means and two sums are all it takes, however many points there are.

  - id: add-at-the-centre
    kind: predict
    idea: how points pull the line
    given: {score: [68, 72, 76]}
    scene:
      data: study
      views: [fit]
      show: [point]
      controls: [point.y]
      follow: true
      other: {w: 7, b: 42.5, label: before}
      x_range: [0, 5]
      y_range: [40, 80]
      nudge: {point.y: 4}
      do: [add 2.5 60]
    say: >-
      A new student, ◆, sits right at the centre: the mean time of {mean(x)} hours, and a score of 60. Then their test
      is marked again, and earns a splendid {score}. What will the best line do?
    review: >-
      This is the least squares line for five invented students. The one marked ◆ studied for {mean(x)} hours. What
      will the line do if that score rises to {score}?
    options:
      - say: The line slides up, keeping its slope.
        right: true
      - say: The line tilts up, becoming steeper.
        why: To vote on the tilt, a point must lie to one side of mean x.
      - say: The line stays exactly where it is.
        why: The new score raises mean y, and the line must follow.
    run: Raise ◆ to {score} with `↑`.
    goal: y[5] >= score and near(w, start.w, 1e-6)
    solution: [point.y up 4]
    mistakes:
      - if: abs(w - start.w) > 1e-6
        name: another point moved
        say: Only the new student's score should change. Press `r` to put the points back.
    hints: ["From 60, it takes {(score - 60) / 4} presses of `↑`."]
    then: >-
      At mean x, a point's dx is 0, so it adds nothing to either sum and w stays {w}. But the centre rose, taking b
      from {start.b} to {b}.

  - id: one-outlier
    kind: predict
    idea: how points pull the line
    scene: {show: [], controls: [outlier], outlier: [5, 30], x_range: [0, 6], y_range: [25, 85]}
    say: >-
      A new student works for 5 hours, falls ill and scores 30. The other four all vote uphill. What becomes of the
      slope of {start.w}?
    options:
      - say: The slope turns negative.
        right: true
      - say: The slope dips a little.
        why: The votes are not equal. Each is dx × dy, and for the new student both are large.
      - say: The slope roughly halves.
        why: The new student is far out in both x and y, and pulls harder than that.
    run: Press `o` to add that student.
    goal: outlier
    solution: [outlier]
    hints: [Press `o` once.]
    then: >-
      From the new centre, this point votes dx·dy = {dx[5]} × {dy[5]} = {dx[5] * dy[5]}, and the rest add up to only
      {sum(dx * dy) - dx[5] * dy[5]}. The formula is exact, but it believes every point.
    note: One outlier swung the formula's slope from {start.w} to {w}.

  - id: delete-the-typo
    kind: task
    idea: how points pull the line
    scene:
      data: study
      views: [fit]
      show: [point]
      controls: [point, delete]
      follow: true
      x_range: [0, 5]
      y_range: [40, 90]
      do: [add 1.5 85, add 3.5 67, pick 3]
    say: >-
      Two more rows have joined the log. The teacher says that one, a score of 85 after 1.5 hours, was copied from
      another class by mistake. Press `p` until ◆ is on that point, then delete it with `d`. If you slip, press `r` to
      start again.
    goal: n == 5 and near(sum(x), 13.5, 0.001) and near(sum(y), 307, 0.001)
    solution: [pick, pick, pick, pick, delete]
    mistakes:
      - {if: n < 6 and max(y) >= 80, name: wrong point deleted, say: The score of 85 is still there. Press `r` to start again.}
      - {if: n < 6, name: other points changed, say: Other points have changed too. Press `r` to start again.}
    hints:
      - It is the highest point, far above the pattern of the others.
      - Press `p` until ◆ is on the score of 85, then press `d`.
    then: >-
      The slope jumped from {start.w:1} to {w:1}. This point was a known error. Never delete one just because it
      spoils the line.

  - id: beat-the-mean
    kind: task
    idea: r squared
    scene:
      data: study
      views: [fit]
      show: [residuals, flat]
      controls: [w, b]
      x_range: [0, 5]
      y_range: [40, 80]
      nudge: {w: 1, b: 2.5}
      readout: ["MSE {mse}", "R² {r2:2}"]
    say: >-
      How good is a line? Compare it with always guessing mean y: a flat line, with MSE {flat.mse}. *R²* ("R squared")
      is the share of that MSE that your line removes. It goes negative whenever your line is worse than the flat one,
      as it may be on the way. Tilt with `←` `→` and slide with `↑` `↓` until R² reaches 0.95.
    goal: r2 >= 0.95
    solution: [w up 7, b down 7]
    hints:
      - Take turns. Tilt up with `→`, then slide back down with `↓`.
      - You know the best line. It has w = {best.w} and b = {best.b}.
    then: >-
      R² = 1 − {mse} ÷ {flat.mse} = {r2:2}. A perfect fit scores 1, and the flat line scores 0. No line here can beat
      {best.r2}.
    note: Your line removed {100 * r2:0}% of the flat line's MSE, so its R² was {r2:2}.

  - id: work-out-r2
    kind: number
    idea: r squared
    given: {slope: [4, 6], off: [3, 4, 5, 8]}
    scene:
      follow: true
      readout: []
      do:
        [pick 1, point.y = 45 + slope + off, pick 2, point.y = 45 + 2 * slope - off,
         pick 3, point.y = 45 + 3 * slope - off, pick 4, point.y = 45 + 4 * slope + off]
    say: >-
      In this invented class, the flat mean line has an MSE of {flat.mse}. The best line has an MSE of {mse}. What is its
      R², to two decimal places?
    review: >-
      Always guessing the mean of these invented scores gives an MSE of {flat.mse}. A line has an MSE of {mse}. What
      is the line's R², to two decimal places?
    answer: round(r2, 2)
    within: 0.011
    mistakes:
      - {if: 1 - r2, name: share left for share removed, say: That is the share that is left. R² is the share removed.}
      - if: flat.mse - mse
        name: amount for share
        say: That is how much was removed. Divide by {flat.mse} to make it a share.
    hints: [R² = 1 − the line's MSE ÷ the flat line's MSE., "Work out 1 − {mse} ÷ {flat.mse}."]
    then: >-
      The line removes {100 * r2:0}% of the flat line's MSE. This is still the best line: a lower R² just means more
      scatter beside the trend.

  - id: the-race
    kind: predict
    idea: formula and descent
    scene:
      data: study
      views: [fit, landscape]
      show: [best]
      controls: [descent]
      w: 10
      b: 34
      rate: 0.1
      x_range: [0, 5]
      y_range: [30, 85]
      w_range: [3, 13]
      b_range: [28, 52]
    say: >-
      A race! The formula has already finished: w = {best.w}, b = {best.b}. Descent gets a head start, with a line that
      nearly fits. How long will it take to match the formula?
    options:
      - say: Descent takes about 3 steps.
        why: It starts on the valley floor, where the gradient is tiny, so its steps are tiny too.
      - say: Descent takes about 30 steps.
        why: Each step along this valley closes only a few hundredths of the gap.
      - say: Descent takes about 300 steps.
        right: true
    shuffle: false
    run: Press `Space` to run the descent.
    goal: converged
    solution: [run]
    hints: ["Press `Space`, and let it run until it has converged."]
    then: >-
      After {steps} steps, it is close enough to stop. Descent only closes in on the answer. The formula lands on it.
    note: Even with a head start, descent took {steps} steps to match what the formula gave in one go.

  - id: quiz-same-x
    kind: choice
    idea: the formula
    scene: {data: samehours, views: [fit], show: [no-line], w: 0, b: 0, x_range: [0, 5], y_range: [40, 80], readout: []}
    say: >-
      Quiz. These {n} invented students all studied for exactly {mean(x)} hours. What does w = Σ(dx·dy) ÷ Σ(dx²) say about
      the best slope?
    options:
      - say: "It could be anything: all slopes fit equally."
        right: true
      - say: "It is zero: hours make no difference to scores."
        why: The top is 0, but look at the bottom too. Nobody tried different hours.
      - say: "It is huge: the points stand straight upright."
        why: Any line gives just one ŷ at {mean(x)} hours, so a steep one misses by no less.
    hints: ["Work out dx for each student. What are the two sums?"]
    then: >-
      Every dx is 0, and 0 ÷ 0 has no answer. All lines through the centre fit equally well. To learn a slope, x must vary.

  - id: quiz-why-descend
    kind: choice
    idea: formula and descent
    scene: {data: study, views: [fit], follow: true, x_range: [0, 5], y_range: [40, 80]}
    say: >-
      Quiz. On a small problem like this, the formula is both quicker and exact. So why learn descent at all?
    review: >-
      A formula gives the least squares line exactly, in one go. What does gradient descent offer that the formula
      does not?
    options:
      - say: It still works for losses that have no formula.
        right: true
      - say: It can reach a lower MSE than the formula does.
        why: The formula's line is the very bottom of the bowl. Nothing lies lower.
      - say: It is less easily pulled about by an outlier.
        why: The loss decides that. With the same loss, both methods head for the same line.
    hints: ["The formula came from the gradients of one particular loss. What does descent need?"]
    then: >-
      This formula belongs to MSE. Descent needs only a gradient to follow, so it carries over to many other losses and models.

  - id: recap
    kind: explain
    scene:
      show: [point]
      controls: [point, add, delete]
      readout: ["R² {r2:2}"]
    say: >-
      The best MSE line has w = Σ(dx·dy) ÷ Σ(dx²) and passes through the centre. Points far from mean x tilt it most,
      and R² compares it with guessing the mean. Move some with the arrows, or drag them.

      Descent needed hundreds of steps for four points. Next you will see why it struggles, and how to help it.
