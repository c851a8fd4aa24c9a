format: 1
id: lesson9
title: Write it yourself
minutes: 30

data:
  pizza-runs:
    points: [[0.5, 12], [1, 11], [1.2, 16], [1.6, 15], [2, 20], [2.4, 18],
             [2.8, 24], [3.2, 23], [3.6, 29], [4, 27], [4.5, 33], [5, 32]]
    x: distance (km)
    y: delivery time (minutes)
    credit: Invented data.
  three-pizzas:
    points: [[1, 13], [2, 20], [4, 27]]
    x: distance (km)
    y: delivery time (minutes)
    credit: Invented data.

glossary:
  function: In Python, a named recipe. It takes inputs in brackets and hands back a result with return.
  numpy: A Python library for arithmetic on whole columns of numbers. It is usually imported as np.
  array: A column of numbers in Python's numpy library. Arithmetic on an array is done to every number in it.
  loop: Code that repeats. In Python, "for i in range(5):" runs the lines indented under it five times.
  library: Code that others have written. In Python, you bring it in with import.
  scikit-learn: A Python library of ready-made models, imported as sklearn.

steps:
  - id: by-hand-once-more
    kind: task
    idea: arrays
    scene:
      data: pizza-runs
      views: [fit]
      show: [residuals]
      controls: [w, b]
      nudge: {w: 0.5, b: 1}
      w: 3
      b: 6
      y_range: [0, 40]
    say: >-
      Here are {n} invented pizza deliveries. Fit them by hand one last time, with `←` `→` and `↑` `↓`. By the end of
      this lesson your own Python will do it for you. You need not have written any before.
    goal: mse <= 1.3 * best.mse
    solution: [w up 4, b up 2]
    hints: ["Match the tilt first, then slide the line into the middle.", "Try w = 5 and b = 8."]
    then: >-
      You scored {mse}. Your code will soon get that down to {best.mse}.

  - id: whole-columns
    kind: choice
    idea: arrays
    scene: {data: three-pizzas, views: [fit], show: [no-line], readout: [], x_range: [0, 5], y_range: [0, 40]}
    given: {k: 3..6, c: 7..9}
    say: >-
      Say x = [1, 2, 4]. That is an *array*: a column of numbers, kept by a Python add-on called *numpy*. Arithmetic on
      an array is done to every number in it, and a star means multiply. What is {k} * x + {c}?
    review: >-
      The numpy array x holds [1, 2, 4]. What is {k} * x + {c}?
    options:
      - say: "[{k * x + c}]"
        right: true
      - say: "[{k * (x + c)}]"
        why: That adds first. As in algebra, Python multiplies before it adds.
      - say: "[{k * x}, {c}]"
        why: Adding does not make an array longer. The {c} is added to each number in it.
      - say: "{k * sum(x) + c}"
        why: Nothing here adds up the column. Three numbers go in, so three come out.
    hints: ["Work out {k} × 1 + {c}. Then do the same for 2 and for 4."]
    then: One short line has made a prediction for every point. It would read the same for a million.

  - id: write-predict
    kind: code
    idea: arrays
    scene: {data: pizza-runs, views: [fit], w: 4, b: 14, y_range: [0, 40], rate: 0.05}
    say: >-
      A *function* is a named recipe: def gives its name and inputs, and return hands back its result. Make this one
      return the prediction, w times x plus b. Press `e` to edit, type over the three dots, then press `Ctrl+R` to run. The editor stays open until your code works, or until you press `Esc`.
    function: predict
    starter: |
      def predict(x, w, b):
          # Python skips notes like these.
          # To multiply, write 3 * x, not 3x.
          return ...
    solution: |
      def predict(x, w, b):
          return w * x + b
    takes: [x, w, b]
    returns: predictions
    draw: predictions
    mistakes:
      - {if: w * x, name: intercept left out, say: "Your marks have the right tilt, but are all too low. Add b."}
      - {if: b * x + w, name: slope and intercept swapped, say: "You have swapped them. It is w that multiplies x."}
      - {if: w * (x + b), name: added before multiplying, say: "The brackets add b first. Multiply w by x, then add b."}
      - {if: w * x - b, name: intercept subtracted, say: "The intercept is added, not taken away."}
    hints:
      - >-
        Write w * x, never wx. After return, put only the arithmetic, with no equals sign.
      - >-
        The last line is: return w * x + b
    then: Your code put a mark on the line for every delivery. It also passed on data that you have not seen.

  - id: square-then-mean
    kind: number
    idea: the loss in code
    scene: {data: three-pizzas, views: [fit], show: [residuals], readout: [], w: 5, b: level, x_range: [0, 5], y_range: [0, 40]}
    given: {level: [5, 6, 11, 12]}
    say: >-
      In Python, two stars make a power, so r**2 squares every number in the array r. And np.mean(…) takes a mean; np is
      short for numpy. This line's misses are r = [{residuals}]. What is np.mean(r**2)?
    review: >-
      The numpy array r holds a line's misses, [{residuals}]. What is np.mean(r**2)?
    answer: mse
    within: 0.05
    hints:
      - "Work from the inside out: square each miss, then take the mean."
      - The squares are {residuals^2}. Add them up and divide by 3.
    then: >-
      That is the mean of [{residuals^2}]. One short line of Python gives the MSE.

  - id: write-mse
    kind: code
    idea: the loss in code
    scene: {data: pizza-runs, views: [slice], w: 3, b: 8, w_range: [1, 9], readout: []}
    say: >-
      Now write the MSE. The import line fetches numpy, and the equals sign gives the predictions a name, y_hat. Press
      `e` to edit. Your result will appear as a mark, which should land on the loss curve.
    function: mse
    starter: |
      import numpy as np

      def mse(x, y, w, b):
          y_hat = w * x + b
          # The misses are (y - y_hat).
          # Square with **2, then np.mean( ).
          return ...
    solution: |
      import numpy as np

      def mse(x, y, w, b):
          y_hat = w * x + b
          return np.mean((y - y_hat)**2)
    takes: [x, y, w, b]
    returns: mse
    draw: loss
    mistakes:
      - {if: residuals^2, name: mean left out, say: "Put np.mean( ) round those squares. So far there is one for each point."}
      - {if: mean(residuals), name: square left out, say: "That is the mean miss, in which signs cancel. Square each miss first."}
      - {if: mean(y - predictions^2), name: brackets left out, say: "Write (y - y_hat)**2. Without the brackets, only y_hat is squared."}
      - {if: mean(2 * residuals), name: doubled for squared, say: "One star multiplies by 2. It takes two stars to square."}
    hints:
      - The misses are y - y_hat. Put brackets round them before you square, and use ** rather than ^.
      - "The last line is: return np.mean((y - y_hat)**2)"
    then: Your function says {mse}, right on the curve. Call it for many values of w and you would trace the whole bowl.
    note: My own mse function scored the line w = {w}, b = {b} at {mse}.

  - id: gradient-by-hand
    kind: number
    idea: descent in code
    scene: {data: three-pizzas, views: [fit], show: [residuals], readout: [], w: 5, b: level, x_range: [0, 5], y_range: [0, 40]}
    given: {level: [2, 5, 11]}
    say: >-
      The gradient for w is -2 * np.mean(x * r), where two arrays multiply pair by pair. In code we call it dw: one
      name, not d times w. Here x = [{x}] and the misses are r = [{residuals}]. What is dw?
    review: >-
      Your descent loop has x = [{x}], and its misses, y − ŷ, are r = [{residuals}]. What should it get for dw, the
      MSE's gradient for w?
    answer: dw
    within: 0.05
    hints:
      - Multiply the first x by the first miss, the second by the second, and so on.
      - x * r is [{x * residuals}]. Take the mean, and multiply it by −2.
    then: >-
      That is −2 times the mean of [{x * residuals}]. It is {"negative, so a bigger" if dw < 0 else "positive, so a
      smaller"} w would lower the loss.

  - id: write-gradient
    kind: code
    idea: descent in code
    scene: {data: pizza-runs, views: [fit], w: 1, b: 2, rate: 0.02, y_range: [0, 40]}
    say: >-
      Write both gradients: dw is −2 times the mean of x·r, and db is −2 times the mean of r. Fill the first gap, then press `Tab` to select the next. The line will take one step using your answers.
    function: gradient
    starter: |
      import numpy as np

      def gradient(x, y, w, b):
          r = y - (w * x + b)
          # Tools: np.mean( ), * to multiply.
          dw = ...
          db = ...
          return dw, db
    solution: |
      import numpy as np

      def gradient(x, y, w, b):
          r = y - (w * x + b)
          dw = -2 * np.mean(x * r)
          db = -2 * np.mean(r)
          return dw, db
    takes: [x, y, w, b]
    returns: [dw, db]
    draw: step
    mistakes:
      - {if: [-dw, -db], name: gradient's sign, say: "Both signs are wrong, so the line stepped away from the points. With r = y − ŷ, each starts with -2."}
      - {if: [n * dw, n * db], name: the 1/n dropped, say: "Both are {n} times too big. Use np.mean, which divides by n, rather than a sum."}
      - {if: [db, dw], name: gradients swapped, say: "They are swapped. The one with x in it is dw."}
      - {if: [mean(x) * db, db], name: means multiplied, say: "Put x * r inside one np.mean( ). You took the mean before multiplying."}
    hints:
      - >-
        Each gap starts with -2 * np.mean( ).
      - |-
        dw = -2 * np.mean(x * r)
        db = -2 * np.mean(r)
    then: Your gradient moved the line. One step took the MSE from {start.mse} to {mse}.

  - id: write-a-step
    kind: code
    idea: descent in code
    say: |-
      Now take the step yourself. From each of w and b, subtract the learning rate α, here called rate, times its gradient. In Python, an equals sign stores a value:
        w = w - 1   makes the new w the old one minus 1.
    function: step
    starter: |
      import numpy as np

      def step(x, y, w, b, rate):
          r = y - (w * x + b)
          dw = -2 * np.mean(x * r)
          db = -2 * np.mean(r)
          w = ...
          b = ...
          return w, b
    solution: |
      import numpy as np

      def step(x, y, w, b, rate):
          r = y - (w * x + b)
          dw = -2 * np.mean(x * r)
          db = -2 * np.mean(r)
          w = w - rate * dw
          b = b - rate * db
          return w, b
    takes: [x, y, w, b, rate]
    returns: [next.w, next.b]
    draw: line
    mistakes:
      - {if: [-rate * dw, -rate * db], name: step for position, say: "Write w - rate * dw, to start from the old value. Those are the steps alone."}
      - {if: [next.w, b - rate * dw], name: one gradient for both, say: "b moved by w's gradient. It has its own, db."}
    hints:
      - >-
        The gradient points uphill, so subtract rate times it.
      - |-
        w = w - rate * dw
        b = b - rate * db
    then: Both gradients were found before either number moved, so they describe the same line. Now to repeat it.

  - id: how-many-steps
    kind: predict
    idea: descent in code
    scene: {views: [fit], controls: [descent], rate: 0.05}
    say: >-
      Your code will need to know how often to repeat. At α = {rate}, roughly how many steps bring this line's MSE
      within 1% of the best?
    options:
      - say: Fewer than 10 steps.
        right: steps < 10
        why: The first few steps do most of the work, but then w and b creep along the valley.
      - say: Between 10 and 50 steps.
        right: steps >= 10 and steps <= 50
        why: By then the line looks close, but w and b are still creeping along the valley.
      - say: More than 50 steps.
        right: steps > 50
    shuffle: false
    run: Press `Space` to run the tutor's own descent.
    goal: mse <= 1.01 * best.mse
    solution: [run]
    hints: ["Press `Space`. The run stops by itself at the goal."]
    then: It took {steps}, and nobody wants to type that many.

  - id: write-the-loop
    kind: code
    idea: descent in code
    given: {rounds: 20 * n}
    say: |-
      A *loop* repeats the lines indented under it: here, {rounds} times. Replace the dots with four lines, each level with the r. Set dw and db to −2 times the means of x·r and of r. Then update w and b, as in:
        w = w - rate * dw
    function: descend
    starter: |
      import numpy as np

      def descend(x, y, w, b, rate, steps):
          for i in range(steps):
              r = y - (w * x + b)
              # Set dw, db, w, b: a line each.
              ...
          return w, b
    solution: |
      import numpy as np

      def descend(x, y, w, b, rate, steps):
          for i in range(steps):
              r = y - (w * x + b)
              dw = -2 * np.mean(x * r)
              db = -2 * np.mean(r)
              w = w - rate * dw
              b = b - rate * db
          return w, b
    takes: [x, y, w, b, rate, rounds]
    returns: [w_after(rounds), b_after(rounds)]
    draw: line
    mistakes:
      - if: [w, b]
        name: line never moved
        say: The line has not moved. Inside the loop, give w and b their new values.
      - if: [w_after(1), b_after(1)]
        name: only one step
        say: That is a single step. Indent all four new lines to match r, and leave return outside the loop.
      - if: ["w_after(rounds, -rate)", "b_after(rounds, -rate)"]
        name: gradient added
        say: Your line ran uphill. Each gradient starts with -2, and each update subtracts.
      - if: ["w_after(rounds, n * rate)", "b_after(rounds, n * rate)"]
        name: the 1/n dropped
        say: Your steps are n times too big. Use np.mean in the gradients, not a sum.
      - if: ["w_after(rounds, rate / 2)", "b_after(rounds, rate / 2)"]
        name: the 2 dropped
        say: Your steps are half the size that they should be. Each gradient starts with -2.
      - if: [hasty.w_after(rounds), hasty.b_after(rounds)]
        name: new w used for b
        say: Very close, but you used the new w to find b's gradient. Find both gradients first, then move both.
      - if: [w_after(rounds - 1), b_after(rounds - 1)]
        name: one step short
        say: That is one step short. range(steps) already repeats the right number of times.
      - if: [w - rounds * rate * dw, b - rounds * rate * db]
        name: gradient never refreshed
        say: Every step used the first gradient. Work out r, dw and db afresh inside the loop.
    hints:
      - >-
        Each of the four lines is a name, an equals sign and some arithmetic. Start each directly under the r.
      - |-
        First: dw = -2 * np.mean(x * r)
        Then:  db = -2 * np.mean(r)
      - |-
        Third: w = w - rate * dw
        Last:  b = b - rate * db
    then: That is gradient descent, and you wrote it. The MSE fell from {start.mse} to {mse}; the best is {best.mse}.
    note: My own descent loop reached w = {w}, b = {b} in {rounds} steps.

  - id: a-sum-for-a-mean
    kind: predict
    idea: descent in code
    scene: {rate: 0.05 * n}
    say: >-
      A common slip in a descent loop is np.sum, which adds up, in place of np.mean. Both gradients come out {n} times
      too big, just as if α were {rate} instead of {rate / n}. What will that loop do?
    options:
      - say: The line flies further from the points at every step.
        right: true
      - say: The line reaches the best fit in far fewer steps.
        why: Longer steps help only until they overshoot the bottom too far.
      - say: The line settles, but {n} times too steep.
        why: It can settle only where the gradient is zero, and {n} times zero is still zero.
    run: Press `Space` to run the faulty loop.
    goal: diverged
    solution: [run]
    hints: ["Press `Space`, and watch the MSE."]
    then: Here α must stay below about {limit:2}. If your own loop ever gives huge numbers, suspect the size of the step.

  - id: write-the-formula
    kind: code
    idea: formula and library
    scene: {rate: 0.05}
    say: >-
      Now the formula shortcut. Here xc and yc are the deviations from the means. The slope w is the sum of xc·yc
      divided by the sum of xc². Then b is whatever makes mean y = w × mean x + b.
    function: formula
    starter: |
      import numpy as np

      def formula(x, y):
          xc = x - np.mean(x)
          yc = y - np.mean(y)
          # np.sum( ) adds up, and / divides.
          # Square inside the sum's brackets.
          w = ...
          b = ...
          return w, b
    solution: |
      import numpy as np

      def formula(x, y):
          xc = x - np.mean(x)
          yc = y - np.mean(y)
          w = np.sum(xc * yc) / np.sum(xc**2)
          b = np.mean(y) - w * np.mean(x)
          return w, b
    takes: [x, y]
    returns: [best.w, best.b]
    draw: line
    given:
      flipped: 1 / best.w
      over_y: best.w * sum((x - mean(x))^2) / sum((y - mean(y))^2)
      uncentred: sum(x * y) / sum(x^2)
    mistakes:
      - {if: [best.w, mean(y) + best.w * mean(x)], name: intercept's sign, say: "w is right. For b, take w times mean x away from mean y."}
      - {if: [best.w, mean(y)], name: mean for intercept, say: "w is right, but mean y is the height at mean x. Go back to x = 0 by subtracting w times mean x."}
      - {if: [best.w, y - best.w * x], name: means left out, say: "w is right, but b must be one number. Use np.mean(y) and np.mean(x)."}
      - {if: [over_y, mean(y) - over_y * mean(x)], name: divided by y's spread, say: "You divided by the squares of yc. It should be the squares of xc."}
      - {if: [flipped, mean(y) - flipped * mean(x)], name: fraction upside down, say: "The fraction is upside down. The sum of xc * yc goes on top."}
      - {if: [uncentred, mean(y) - uncentred * mean(x)], name: deviations left out, say: "Use the deviations xc and yc for w, rather than x and y."}
    hints:
      - >-
        For w, divide one np.sum( ) by another. For b, take w times np.mean(x) away from np.mean(y).
      - |-
        w = np.sum(xc * yc) / np.sum(xc**2)
        b = np.mean(y) - w * np.mean(x)
    then: No loop and no learning rate. You land on w = {w} and b = {b}, where your descent was heading.

  - id: fit-with-sklearn
    kind: code
    idea: formula and library
    say: >-
      Most people use a *library*: code that others wrote, such as *scikit-learn*. Its model.fit(features, targets)
      finds the best line. Write that line, putting capital X in place of features and small y in place of targets.
    function: library
    starter: |
      from sklearn import linear_model

      def library(x, y):
          # X is x as a one-column table.
          X = x.reshape(-1, 1)
          model = linear_model.LinearRegression()
          ...
          # coef_[0] is w. intercept_ is b.
          return model.coef_[0], model.intercept_
    solution: |
      from sklearn import linear_model

      def library(x, y):
          X = x.reshape(-1, 1)
          model = linear_model.LinearRegression()
          model.fit(X, y)
          return model.coef_[0], model.intercept_
    takes: [x, y]
    returns: [best.w, best.b]
    draw: line
    mistakes:
      - {if: [best.b, best.w], name: slope and intercept swapped, say: "Return the weight, coef_[0], first, and intercept_ second."}
      - {if: [1, 0], name: fitted to itself, say: "You fitted a column to itself. The features are X and the targets are y."}
    hints:
      - A model has no coef_ until it is fitted. It wants the table, capital X, rather than the array x.
      - "The missing line is: model.fit(X, y)"
    then: >-
      coef_[0] is {w} and intercept_ is {b}, just as your formula said. It minimises the same MSE, and it needs no
      descent either.
    note: scikit-learn and my own formula both gave w = {w} and b = {b}.

  - id: use-the-model
    kind: code
    idea: formula and library
    scene: {follow: true, show: [guide], guide: 3}
    say: >-
      A fitted model answers questions. model.predict([[2]]) gives ŷ at 2 km; it needs both pairs of square brackets.
      model.score(X, y) gives R². Fill in the prediction for the distance called km, then the score.
    function: ask
    starter: |
      from sklearn import linear_model

      def ask(x, y, km):
          X = x.reshape(-1, 1)
          model = linear_model.LinearRegression()
          model.fit(X, y)
          # [[ ]] makes a table of one row.
          minutes = ...
          r2 = ...
          return minutes, r2
    solution: |
      from sklearn import linear_model

      def ask(x, y, km):
          X = x.reshape(-1, 1)
          model = linear_model.LinearRegression()
          model.fit(X, y)
          minutes = model.predict([[km]])
          r2 = model.score(X, y)
          return minutes, r2
    given: {distance: round(mean(x) + 0.4)}
    takes: [x, y, distance]
    returns: [best.predict(distance), best.r2]
    mistakes:
      - {if: [best.predictions, best.r2], name: predicted the old points, say: "That predicts every past delivery. Ask about the new one alone: [[km]]."}
      - {if: [best.predict(2), best.r2], name: fixed input, say: "That is always the time for 2 km. Put km inside the brackets."}
      - {if: [best.predict(distance), best.mse], name: MSE for score, say: "That is the MSE. model.score(X, y) gives R²."}
    hints:
      - >-
        The outer brackets are the table and the inner ones are its only row. Put km in that row.
      - |-
        minutes = model.predict([[km]])
        r2 = model.score(X, y)
    then: A pizza going {distance} km should take about {predict(distance):0} minutes, and R² is {r2:2}.

  - id: quiz-bug
    kind: choice
    idea: descent in code
    scene: {show: [residuals]}
    say: >-
      A friend's descent loop sends w the wrong way, however small the rate. Which of these lines would do that?
    options:
      - say: w = w + rate * dw
        right: true
      - say: dw = -np.mean(x * r)
        why: That drops the 2. The step is half as long, but it still goes downhill.
      - say: dw = -2 * np.sum(x * r)
        why: That makes the step n times too long. A small enough rate would cure it.
      - say: r = y - w * x - b
        why: That is the same as y - (w * x + b), so it is right.
    hints: ["A smaller rate cures steps that are too long. What can it never cure?"]
    then: The gradient points uphill, so adding it climbs, even in tiny steps.

  - id: quiz-loss
    kind: choice
    idea: the loss in code
    say: The array r holds a line's misses. Which of these is its RMSE? (np.sqrt takes a square root.)
    options:
      - say: np.sqrt(np.mean(r**2))
        right: true
      - say: np.mean(np.sqrt(r**2))
        why: The root undoes each square before the mean is taken. That is the MAE.
      - say: np.sqrt(np.mean(r)**2)
        why: That takes the mean first, so the misses cancel before they are squared.
      - say: np.sqrt(np.sum(r**2))
        why: That never divides by n, so it grows with the number of points.
    hints: ["Read each from the inside out. You want square, then mean, then root."]
    then: The name reads from the outside in. It is the root of the mean of the squared errors.

  - id: quiz-library
    kind: number
    idea: formula and library
    scene: {show: [no-line], readout: [], follow: false}
    given: {coef: 3..6, base: 7..12, far: [2, 4, 5]}
    say: >-
      Another shop fits a scikit-learn model. Its model.coef_ is [{coef}] and its model.intercept_ is {base}. What
      number does model.predict([[{far}]]) give?
    review: >-
      A fitted scikit-learn LinearRegression has coef_ [{coef}] and intercept_ {base}. What number does its
      predict([[{far}]]) give?
    answer: coef * far + base
    mistakes:
      - {if: base * far + coef, name: slope and intercept swapped, say: "coef_ holds the slope, so that is what multiplies {far}."}
      - {if: coef * far, name: intercept left out, say: "Now add intercept_."}
    hints: ["coef_ is w and intercept_ is b.", "Work out {coef} × {far} + {base}."]
    then: >-
      That is {coef} × {far} + {base}: the library's predict is w * x + b, just like yours.

  - id: recap
    kind: explain
    scene: {show: [residuals], controls: [w, b], readout: ["MSE {mse}"], w: best.w, b: best.b}
    say: >-
      You wrote the prediction, the loss, the gradient, the loop and the formula, and a real library agreed with you.
      But that code returns a line for almost any data, even when a line is nonsense, and it never warns you. Next you
      learn when to trust it.
