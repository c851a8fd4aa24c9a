format: 1
id: lesson11
title: From line to probability
minutes: 20

data:
  passfail:
    points: [[0.5, 0], [1, 0], [1.5, 0], [2, 0], [2.5, 0], [3, 1], [3.5, 0], [4, 0], [4.5, 1], [5, 0], [5.5, 1],
             [6, 1], [6.5, 0], [7, 1], [8, 1], [8.5, 1], [9, 1], [10, 1]]
    x: hours of revision
    y: passed (1) or failed (0)
    credit: Invented data.
  cleancut:
    points: [[1, 0], [2, 0], [3, 0], [4, 0], [6, 1], [7, 1], [8, 1], [9, 1]]
    x: hours of revision
    y: passed (1) or failed (0)
    credit: Invented data.

glossary:
  probability: A number from 0 (never) to 1 (always) that says how likely something is.
  score: In logistic regression, the value z = w·x + b, before the sigmoid turns it into a probability.
  sigmoid: The S-shaped curve 1 ÷ (1 + e^−z), which turns any score z into a number between 0 and 1.
  logistic regression: A line's score passed through a sigmoid, to give the probability of a yes.
  natural logarithm: Written ln. ln(p) is the power to which e, about 2.718, must be raised to give p.
  log loss: >-
    A loss for yes-or-no predictions. It is the mean of −ln(the probability given to what really happened), so being
    sure and wrong costs most.
  threshold: The probability at or above which a prediction counts as a yes.
  accuracy: The share of a model's yes-or-no predictions that are right.
  perfectly separated: >-
    Yes-or-no data is perfectly separated when a straight boundary has every yes on one side and every no on the
    other.
  neuron: A unit that weights its inputs, adds an intercept and bends the result with a curve such as the sigmoid.
  neural network: Layers of neurons, each layer feeding the next.

steps:
  - id: a-line-for-pass-or-fail
    kind: task
    idea: the sigmoid
    scene:
      data: passfail
      views: [fit]
      show: [guide]
      controls: [guide]
      follow: true
      guide: 5
      nudge: {guide: 0.5}
      x_range: [0, 12]
      y_range: [-0.25, 1.5]
      readout: ["ŷ {predict(guide):2}"]
    say: >-
      These {n} invented students either passed (1) or failed (0). Read the best line's height as a *probability*:
      0 is never, 0.5 is evens, 1 is always. Move the guide out to 11 hours with `→`.
    goal: guide >= 11
    solution: [guide up 12]
    hints: [Keep pressing `→` until the guide reads 11.]
    then: >-
      A {100 * predict(guide):0}% chance of passing! And at 0 hours it says −{abs(100 * b):0}%. A sloping line cannot stay
      between 0 and 1.
    note: A straight line gave a {100 * predict(guide):0}% chance of passing after {guide} hours.

  - id: too-right
    kind: predict
    idea: the sigmoid
    scene:
      show: []
      controls: [outlier]
      outlier: [30, 1]
      x_range: [0, 32]
      other: {w: w, b: b, label: before}
      readout: ["ŷ at 8 hours {predict(8):2}"]
    say: >-
      One more student revises for 30 hours and passes, which surprises nobody. What happens to the line's chance of
      a pass for someone who revised for 8 hours?
    options:
      - say: The chance at 8 hours falls.
        right: true
      - say: The chance at 8 hours rises.
        why: Another pass sounds like good news, but least squares sees only the size of each miss.
      - say: The chance at 8 hours stays put.
        why: That would be sensible, but least squares chases every point.
    run: Press `o` to add the keen student.
    goal: outlier
    solution: [outlier]
    hints: [Press `o` once.]
    then: >-
      It was {start.predict(8):2} and is now {predict(8):2}. At 30 hours the old line said {start.predict(30):1}, but
      a pass is only 1. MSE counts that as a huge miss, so the line flattened. We need a shape that levels off.

  - id: bend-the-line
    kind: task
    idea: the sigmoid
    scene:
      data: passfail
      views: [fit]
      show: [guide]
      controls: [guide]
      loss: log
      w: 1
      b: -5
      guide: 5
      nudge: {guide: 1, w: 0.1, b: 0.5}
      x_range: [0, 12]
      y_range: [-0.1, 1.1]
      readout: ["score z {w * guide + b}", "probability p {predict(guide):3}"]
    say: >-
      Start with a line, but call its value a *score*, z = w·x + b. Then pass z through the *sigmoid*, an S-shaped curve
      that turns it into a probability, p. A score of 0 gives 0.5. Take the guide to 11 hours with `→`.
    goal: guide >= 11
    solution: [guide up 6]
    hints: [Keep pressing `→`. Watch z and p as you go.]
    then: >-
      The score climbed to {w * guide + b}, but p only crept up to {predict(guide):3}. It never reaches 1, or 0. This model is
      called *logistic regression*.

  - id: score-to-probability
    kind: number
    idea: the sigmoid
    given: {hours: [3, 4, 6, 7], z: w * hours + b}
    scene: {show: [], readout: []}
    say: >-
      The sigmoid is p = 1 ÷ (1 + e^−z). Here ^ means "to the power", and e is a fixed number, about 2.718. At {hours}
      hours the score is z = {z}, so e^−z = {exp(-z):3}. What is the probability of a pass, to two decimals?
    review: >-
      A logistic regression gives a student a score of z = {z}. What probability of a pass is that, to two decimals?
      You may use e^−z = {exp(-z):3}.
    answer: 1 / (1 + round(exp(-z), 3))
    within: 0.006
    mistakes:
      - {if: 1 - sigmoid(z), name: chance of the other outcome, say: That is the chance of failing. Put 1 on top of the fraction.}
      - {if: 1 + exp(-z), name: division left out, say: That is the bottom of the fraction. Divide 1 by it.}
      - {if: 1 / exp(-z), name: the 1 left out, say: "Add 1 to {exp(-z):3} before you divide."}
    hints: ["Add 1, then divide 1 by the result. You can type the working.", "Type 1 / {1 + exp(-z):3}."]
    then: >-
      A big score makes e^−z tiny, so p is nearly 1. A very negative score makes it huge, so p is nearly 0.

  - id: shape-the-curve
    kind: task
    idea: thresholds
    scene:
      controls: [w, b]
      w: 1
      b: -3
      nudge: {w: 0.25, b: 1}
      readout:
        - >-
          p at 5 hours {"over " if predict(5) > 0.99 else "under " if predict(5) < 0.01 else ""}{min(max(predict(5),
          0.01), 0.99):2}
    say: >-
      The same two numbers shape the S: w makes it steeper, and b slides it sideways. Raise w to 2 with `→`. Then use
      `↑` `↓` to give an even chance, p = 0.5, at exactly 5 hours.
    goal: w >= 2 and near(predict(5), 0.5, 0.01)
    solution: [w up 4, b down 7]
    hints:
      - Lowering b slides the curve towards more hours.
      - An even chance needs a score of 0. With w = 2, that means 2 × 5 + b = 0, so b = −10.
    then: >-
      At 5 hours the score is {w} × 5 − {-b} = {w * 5 + b}. The curve always crosses 0.5 where the score is zero.

  - id: find-the-boundary
    kind: number
    idea: thresholds
    given: {steep: [0.5, 2, 2.5], middle: [3.2, 3.6, 5.6, 6.4]}
    scene: {w: steep, b: -steep * middle, show: [threshold], readout: []}
    say: >-
      To call pass or fail, choose a *threshold*: say pass when p is at least 0.5. This sigmoid's score is z = {w}·x −
      {-b}. At exactly how many hours does the call change to pass?
    review: >-
      A logistic regression on hours of revision has w = {w} and b = −{-b}, and its threshold is 0.5. At exactly how
      many hours does its call change from fail to pass?
    answer: middle
    within: 0.02
    unit: hours
    mistakes:
      - {if: (0.5 - b) / w, name: score for probability, say: "That makes the score 0.5. For p = 0.5, the score must be 0."}
      - {if: -b, name: w left out, say: "Now divide by w, which is {w}."}
    hints: [Find where the score w·x + b is zero., "Solve {w}·x = {-b}."]
    then: >-
      That is where the score is zero, at x = −b ÷ w. The curve bends, but a straight line's score still makes the
      call.

  - id: sure-and-wrong
    kind: task
    idea: log loss
    scene:
      data: passfail
      views: [penalty]
      show: [no-line]
      controls: [miss]
      loss: log
      miss: 0.5
      nudge: {miss: 0.05}
      readout: ["p given to what happened {1 - abs(miss):2}", "penalty {penalty:2}"]
    say: >-
      Which S is best? We need a loss, and *log loss* suits probabilities. If you give p = 0.5 and the student passes,
      the miss, y − p, is 0.5 and costs {-ln(0.5):2}. Grow the miss with `→` until it costs over four times that.
    goal: penalty >= 2.77
    solution: [miss up 9]
    hints: ["Four times {-ln(0.5):2} is about 2.8.", Take the miss to 0.95.]
    then: >-
      The miss did not even double. Squared loss would never charge more than 1 here, but log loss has no ceiling. It
      is hardest on being sure and wrong.

  - id: price-a-forecast
    kind: number
    idea: log loss
    given: {p: [0.6, 0.7, 0.8, 0.9]}
    scene: {miss: 0, readout: []}
    say: >-
      Log loss charges −ln(the chance you gave to what happened). The *natural logarithm*, ln, undoes a power of e:
      ln(1) is 0, and ln(0.5) is {ln(0.5):2}. You give a student a {p} chance of passing, and they fail. What is the
      penalty? You can type ln( ) in your answer.
    review: >-
      A model gives a student a {p} chance of passing, and they fail. What does log loss charge for that? You can type
      the working.
    answer: -ln(1 - p)
    within: 0.02
    mistakes:
      - {if: -ln(p), name: probability of the wrong outcome, say: "That is the cost if they pass. What chance did you give to a fail?"}
      - {if: p^2, name: squared for log loss, say: That is the squared miss. Use −ln of the chance that you gave to a fail.}
      - {if: 1 - p, name: logarithm left out, say: That is the chance you gave to a fail. Now take −ln of it.}
    hints: [The chances of a pass and a fail add up to 1., "Type -ln({1 - p})."]
    then: >-
      You gave the fail only {1 - p}. A pass would have cost just {-ln(p):2}. The log loss of a curve is the mean of
      these penalties over all the students.

  - id: fit-the-curve
    kind: task
    idea: log loss
    scene:
      data: passfail
      views: [fit]
      show: [residuals]
      controls: [w, b]
      loss: log
      w: 0.3
      b: -3
      nudge: {w: 0.1, b: 0.5}
      x_range: [0, 12]
      y_range: [-0.1, 1.1]
    say: >-
      Now fit the curve by hand. Steepen it with `←` `→` and slide it with `↑` `↓`, until the log loss is within 2% of
      the best possible.
    goal: loss < 1.02 * best.loss
    solution: [w up 5, b down 2]
    mistakes:
      - {if: predict(4.8) < 0.4, name: curve too far right, say: "The curve gives too few passes. Raise w or b."}
      - {if: predict(4.8) > 0.6, name: curve too far left, say: "The curve gives too many passes. Lower w or b."}
      - {if: w < best.w, name: curve too gentle, say: "It is well placed but too gentle. Raise w, then lower b."}
      - {if: w >= best.w, name: curve too steep, say: "It is well placed but too sure. Lower w, then raise b."}
    hints:
      - Put the middle of the S where passes and fails mingle, near 5 hours.
      - Try w = {best.w:1} and b = {best.b:0}.
    then: >-
      You reached {loss:3}, and the best is {best.loss:3}. It cannot be zero, because a few students beat the odds.
    note: By hand, you brought the log loss down to {loss:3}, against a best of {best.loss:3}.

  - id: no-formula
    kind: choice
    idea: fitting without a formula
    scene: {w: 0, b: 0, readout: ["log loss {loss:3}", "gradients {dw:2} and {db:2}"]}
    say: >-
      For MSE, setting both gradients to zero gave a formula. Here w and b are trapped inside {n} sigmoids, and
      no general formula gets them out. We can still work out the gradients for any w and b. What now?
    options:
      - say: Keep taking small steps against the gradients.
        right: true
      - say: Borrow w and b from the best straight line.
        why: Those minimise a different loss, for a different shape.
      - say: Set w and b equal to their two gradients.
        why: A gradient says which way is uphill. It does not say where the bottom is.
    hints: ["How did you get down the bowl before you had a formula?"]
    then: >-
      That is gradient descent. Even the gradient for w looks familiar: it is the mean of −x·(y − p). That is MSE's,
      with p for ŷ and no 2.

  - id: one-step
    kind: number
    idea: fitting without a formula
    given: {alpha: [0.1, 0.2, 0.4], first: [0.1, 0.2], gradient: "round(dw, 2)"}
    scene: {w: first, b: -2, rate: alpha, readout: ["log loss {loss:3}"]}
    say: >-
      A sigmoid learns by the same rule as a line: w ← w − α × gradient. Here w is {w}, and the gradient for w is
      {gradient:2}. With α = {rate}, what is w after one step?
    review: >-
      Descent is fitting this sigmoid with α = {rate}. Now w is {w}, and the log loss's gradient for w is
      {gradient:2}. What is w after one step?
    answer: w - rate * gradient
    within: 0.006
    mistakes:
      - {if: w + rate * gradient, name: gradient added, say: "That goes uphill. Subtract α times the gradient, minding its sign."}
      - {if: w - gradient, name: α left out, say: "You stepped by the whole gradient. Multiply it by α, which is {rate}, first."}
      - {if: -rate * gradient, name: step for position, say: "That is the step alone. Add it to the old w, {w}."}
    hints:
      - Subtracting a negative number makes w bigger.
      - Work out {w} + {rate} × {-gradient:2}.
    then: >-
      The long stalks belong to students who passed, and a bigger w lifts the curve towards them. The same rule moves
      b.

  - id: same-descent
    kind: predict
    idea: fitting without a formula
    scene:
      data: passfail
      views: [fit, descent]
      controls: [descent]
      loss: log
      w: 0
      b: 0
      rate: 0.4
      x_range: [0, 12]
      y_range: [-0.1, 1.1]
    say: >-
      Descent starts at w = 0 and b = 0, an even chance for everyone. Half of the class passed, so the gradient for b
      starts at 0. As w grows, what will b do?
    options:
      - say: b falls below 0.
        right: true
      - say: b stays at 0.
        why: Its gradient is 0 only at the start. A bigger w lifts every p, and b must offset that.
      - say: b rises above 0.
        why: That would give better than evens to someone who never revised.
    run: Press `Space` to run the descent.
    goal: converged
    solution: [run]
    hints: ["Press `Space`, and let it run until it has converged."]
    then: >-
      Descent settled at w = {w:2} and b = {b:2}. A new model and a new loss, and the very same descent.
    note: With no formula to use, descent found w = {w:2} and b = {b:2} in {steps} steps.

  - id: move-the-threshold
    kind: task
    idea: thresholds
    given: {false_hopes: sum((predictions >= threshold) * (y == 0)), overlooked: sum((predictions < threshold) * (y == 1))}
    scene:
      data: passfail
      views: [fit]
      show: [threshold]
      controls: [threshold]
      loss: log
      follow: true
      threshold: 0.5
      x_range: [0, 12]
      y_range: [-0.1, 1.1]
      readout: ["accuracy {100 * accuracy:0}%", "wrongly told pass: {false_hopes}"]
    say: >-
      *Accuracy* is the share of calls that are right. But some errors hurt more: a student told "pass" may stop
      revising. Raise the threshold with `↑` until nobody here who failed would be told "pass".
    goal: false_hopes == 0
    solution: [threshold up 7]
    hints:
      - The student who failed after 6.5 hours is the hard case.
      - The curve gives that student {predict(6.5):2}, so the threshold must go above that.
    then: >-
      No false hopes, but now {overlooked} students who passed are told "fail". The model gives probabilities. Where to cut
      depends on which error costs you more.

  - id: perfectly-separated
    kind: predict
    idea: fitting without a formula
    scene:
      data: cleancut
      views: [fit]
      controls: [descent]
      loss: log
      w: 0
      b: 0
      rate: 0.4
      x_range: [0, 10]
      y_range: [-0.1, 1.1]
    say: >-
      This invented class is *perfectly separated*: everyone under 5 hours failed, and everyone over passed. What will
      descent do with w?
    options:
      - say: Descent raises w for as long as it runs.
        right: true
      - say: Descent raises w until every call is right.
        why: Right calls still cost something, and surer ones cost less.
      - say: Descent raises w until the loss is zero.
        why: The sigmoid never reaches 0 or 1, so the loss never gets to zero.
    run: Press `Space`, and watch w for 3,000 steps.
    goal: steps >= 3000
    solution: [run]
    hints: ["Press `Space`, and let it run."]
    then: >-
      Now w is {w:1} and still growing. A steeper S in the gap always does better, so there is no best curve. The usual
      cure is to make the loss charge a little for a large w.
    note: On perfectly separated classes, w was {w:1} after {steps} steps and still growing. No curve was best.

  - id: a-neuron
    kind: number
    idea: the sigmoid
    given: {hours: 2..5, sleep: 6..8, bias: [-11, -13, -15]}
    scene:
      data: passfail
      views: [fit]
      loss: log
      follow: true
      x_range: [0, 12]
      y_range: [-0.1, 1.1]
      readout: []
    say: |-
      A *neuron* multiplies each input by a weight, adds them up with b, and bends the total. What score z does this one give?
        revision {hours} hours × 2 ─┬─ add b = {bias} ── score z ── sigmoid ── p
        sleep    {sleep} hours × 1 ─┘
    review: >-
      A neuron has weights of 2 for revision and 1 for sleep, and b = −{-bias}. A student has {hours} hours of
      revision and {sleep} of sleep. What score z goes into its sigmoid?
    answer: 2 * hours + sleep + bias
    mistakes:
      - {if: hours + sleep + bias, name: weight left out, say: Multiply the revision by its weight first.}
      - {if: 2 * hours + sleep, name: b left out, say: "That is the weighted sum. Now add b."}
    hints:
      - Multiply each input by its weight, add them up, then add b.
      - Work out 2 × {hours} + 1 × {sleep} − {-bias}.
    then: >-
      The sigmoid makes that p = {sigmoid(2 * hours + sleep + bias):3}. This neuron is logistic regression with two features. Layers of
      neurons make a *neural network*.
      Descent trains those too, though their loss is no longer convex.

  - id: quiz-read-a-probability
    kind: choice
    idea: the sigmoid
    scene: {show: [guide], guide: 6.5}
    say: >-
      Quiz. The curve gives p = {predict(6.5):1} at 6.5 hours, yet the student who revised for that long failed. What does
      {predict(6.5):1} claim?
    options:
      - say: About {10 * predict(6.5):0} in 10 such students will pass.
        right: true
      - say: Such students get {10 * predict(6.5):0} marks in 10.
        why: The model has never seen a mark, only passes and fails.
      - say: All such students ought to pass.
        why: That is the call that a threshold makes. The probability itself leaves room for fails.
    hints: [Imagine a hundred students who all revised for 6.5 hours.]
    then: It also expects the rest to fail, so one fail does not prove it wrong.

  - id: quiz-what-changed
    kind: choice
    idea: fitting without a formula
    scene: {show: []}
    say: >-
      Last question. Going from house prices to passes and fails, which of these stayed the same?
    options:
      - say: The rule that takes w and b a step downhill.
        right: true
      - say: The penalty that is charged for each miss.
        why: Squared loss gave way to log loss.
      - say: The formula that jumps to the best w and b.
        why: That formula belongs to a line under MSE. Log loss has none.
      - say: The range of values that a prediction can take.
        why: A line can give any number. The sigmoid stays between 0 and 1.
    hints: ["Which of them did you use by hand in this lesson and in lesson 5?"]
    then: Not every model is trained this way. But wherever the loss has a gradient, you can walk downhill.

  - id: recap
    kind: explain
    scene: {show: [guide], controls: [guide], guide: 5, readout: ["p {predict(guide):3}"]}
    say: >-
      You began by tilting a line, and you have just trained a neuron. The recipe never changed: choose a model, measure
      its misses with a loss, and make the loss small. Then ask whether to trust the result.

      That is the whole course. In a few days, run `tutor review` to practise with fresh numbers. And run
      `tutor explore FILE` to open this lab on data of your own.
