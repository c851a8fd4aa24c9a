format: 1
id: lesson10
title: Can you trust the line?
minutes: 20

data:
  anscombe-1:
    file: data/anscombe.csv
    x: x1
    y: y1
    x_label: x
    y_label: y
    credit: Constructed by F. J. Anscombe (1973). From vega_datasets, MIT licence.
  anscombe-2:
    file: data/anscombe.csv
    x: x2
    y: y2
    x_label: x
    y_label: y
    credit: Constructed by F. J. Anscombe (1973). From vega_datasets, MIT licence.
  anscombe-3:
    file: data/anscombe.csv
    x: x3
    y: y3
    x_label: x
    y_label: y
    credit: Constructed by F. J. Anscombe (1973). From vega_datasets, MIT licence.
  anscombe-4:
    file: data/anscombe.csv
    x: x4
    y: y4
    x_label: x
    y_label: y
    credit: Constructed by F. J. Anscombe (1973). From vega_datasets, MIT licence.
  mauna-loa:
    file: data/co2-and-prices.csv
    x: year
    y: co2
    y_label: CO2 (parts per million)
    credit: Keeling and Whorf (2004), Mauna Loa Observatory. Public domain, from statsmodels.
  co2-and-prices:
    file: data/co2-and-prices.csv
    x: cpi
    y: co2
    x_label: US price index
    y_label: CO2 (parts per million)
    credit: Keeling and Whorf (2004), and FRED, Federal Reserve Bank of St. Louis. Public domain, from statsmodels.
  co2-and-price-rises:
    file: data/co2-and-prices-rises.csv
    x: cpi_rise
    y: co2_rise
    x_label: two-year rise in US price index
    y_label: two-year rise in CO2
    credit: Keeling and Whorf (2004), and FRED, Federal Reserve Bank of St. Louis. Public domain, from statsmodels.
  tomato-beds:
    points: [[0.5, 33], [1, 33], [1.5, 43], [2, 45], [2.5, 49], [3, 49], [3.5, 64], [4, 65], [4.5, 61], [5, 63],
             [5.5, 66], [6, 61], [6.5, 71], [7, 63], [7.5, 63], [8, 59], [8.5, 63], [9, 58], [9.5, 50]]
    x: fertiliser (scoops)
    y: tomatoes (kg)
    credit: Invented data.

glossary:
  Anscombe's quartet: Four small data sets with almost the same best line and R², but very different shapes.
  residual plot: A plot of each point's residual against x. A pattern in it is something that the model has missed.
  correlation: How closely two things follow a straight line together. It does not say why they do.
  confounder: A third thing that drives both x and y, so that they move together even if neither affects the other.
  training data: The points that a model is fitted to.
  test data: Points held back when a model is fitted, and used only to score it.
  polynomial: A curve made of powers of x, each with its own weight, such as w1·x + w2·x² + b.
  degree: The highest power of x in a polynomial. A straight line has degree 1.
  underfitting: Using a model too stiff to follow the real pattern. It does badly on training and test data alike.
  overfitting: Fitting the chance wobbles of the training data, so that predictions for new points get worse.

steps:
  - id: a-fair-fit
    kind: task
    idea: looking at residuals
    scene:
      data: anscombe-1
      views: [fit]
      show: [residuals]
      controls: [w, b]
      nudge: {w: 0.05, b: 0.5}
      w: 0.2
      b: 4
      x_range: [2, 20]
      y_range: [2, 14]
    say: >-
      The statistician Francis Anscombe made up these {n} points in 1973, and he was setting a trap. Walk into it:
      fit the line with `←` `→` and `↑` `↓`.
    goal: mse <= 1.1 * best.mse
    solution: [b down 2, w up 6]
    hints:
      - >-
        Get the tilt right first. From here, the line should {"keep its tilt" if near(w, best.w, 0.03) else "be
        steeper" if w < best.w else "be flatter"}.
      - >-
        Try w = 0.5 and b = 3.
    then: >-
      The very best line is ŷ = {best.w:2}·x + {best.b:1}, with an R² of {best.r2:2}. So far, those numbers describe the
      points well.

  - id: same-numbers
    kind: predict
    idea: looking at residuals
    scene:
      sets: [anscombe-1, anscombe-2, anscombe-3, anscombe-4]
      controls: [data]
      readout: ["R² {r2:2}", "{data}"]
      follow: true
    say: >-
      Anscombe made three more sets of points. Each has this same best line and this same R², to two decimal places. How
      do you expect them to look?
    review: >-
      Three other data sets have the same best line and the same R² as this one. How will they look?
    options:
      - say: The sets all look quite different.
        right: true
      - say: The sets are all loose, straight bands.
        why: R² gives the overall size of the misses, and nothing about their pattern.
      - say: The sets are straight, some tight and some loose.
        why: Neither the line nor R² says whether the points run straight.
    run: Press `j` three times, slowly. Watch the points, then the numbers.
    goal: data == "anscombe-4"
    solution: [data, data, data]
    hints: ["Each press of `j` brings up the next set. Go on to the fourth."]
    then: You saw an arch, a row with one stray, and a stack with one stray. The line hardly stirred.

  - id: the-quartet
    kind: choice
    idea: looking at residuals
    scene: {views: [gallery], readout: []}
    say: This is *Anscombe's quartet*. In which set would deleting one point leave no way to tell the slope?
    shuffle: false
    options:
      - say: anscombe-1
        why: It is an ordinary cloud, and any ten of its points give much the same slope.
      - say: anscombe-2
        why: Its points spread along x, so any ten of them still give a slope.
      - say: anscombe-3
        why: Its stray point does tilt the line, but the other ten show a very clear slope.
      - say: anscombe-4
        right: true
    hints: ["A slope needs at least two different values of x."]
    then: Ten points share one x, so the eleventh sets the slope alone. Always plot the data.

  - id: flatten-the-line
    kind: task
    idea: looking at residuals
    scene:
      data: anscombe-2
      views: [fit, residuals]
      controls: [w, b]
      nudge: {w: 0.05, b: 0.5}
      w: 0.2
      b: 3
    say: >-
      A *residual plot* lays the line flat, and shows only each miss, y − ŷ. When a model suits its data, the misses
      scatter round zero with no pattern. Fit this line with `←` `→` and `↑` `↓`, and see what is left.
    goal: mse <= 1.05 * best.mse
    solution: [w up 6]
    hints: ["If the residuals climb with x, the line is too flat.", "Try w = 0.5 and b = 3."]
    then: >-
      The climb has gone from the residuals, but the arch stays. No straight line can remove it.

  - id: a-high-score
    kind: predict
    idea: looking at residuals
    scene:
      data: mauna-loa
      views: [fit, residuals]
      controls: [fit]
      readout: []
    say: >-
      Real data, from Keeling and Whorf: carbon dioxide (CO2) in the air at Mauna Loa, Hawaii. The line is not fitted
      yet, but the best one will score an R² of {best.r2:2}. What will its residuals look like?
    review: >-
      This is real CO2 data from Mauna Loa, Hawaii. The line is not fitted yet, but the best one has an R² of
      {best.r2:2}. What will that line's residuals do?
    options:
      - say: The residuals curve, high at both ends.
        right: true
      - say: The residuals scatter with no pattern.
        why: A high R² says that the misses are small, not that they are random.
      - say: The residuals still climb steadily.
        why: The best line always removes a steady climb.
    run: Press `a` to fit the line, and look at the residual plot.
    goal: near(w, best.w, 0.001)
    solution: [fit]
    hints: ["Press `a`."]
    then: >-
      The rise in CO2 sped up over these years. The residual plot shows that bend at a glance, while R² hides it.
    note: A line with an R² of {r2:2} still left me a clear curve in its residuals.

  - id: back-in-time
    kind: task
    idea: extrapolation
    scene:
      views: [fit]
      show: [guide]
      controls: [guide]
      follow: true
      guide: 1980
      nudge: {guide: 20}
      x_range: [1680, 2020]
      y_range: [-80, 400]
      readout: ["ŷ = {predict(guide):0} in the year {guide:d}"]
    say: >-
      From {min(x):d} to {max(x):d}, this line is never more than about {max(abs(residuals)):0} parts per million out.
      So let us ask it about history. Tap `←` to move the guide back until the line says that the air had no CO2 at all.
    goal: predict(guide) <= 0
    solution: [guide down 13]
    hints: ["Keep going back until ŷ drops below zero.", "It happens a little before 1730."]
    then: >-
      Less than none, and every plant on Earth starving. This is extrapolation: the data covers just
      {max(x) - min(x)} years, and the line knows nothing of any others.
    note: A line with an R² of {r2:2} told me that CO2 was once {predict(guide):0} parts per million.

  - id: far-from-the-data
    kind: number
    idea: extrapolation
    scene: {show: [], readout: [], follow: false, w: 1.3, b: -2233, x_range: [1955, 2005], y_range: [305, 380]}
    given: {ago: 300..600 by 50}
    say: >-
      Here is that line in round numbers. It gives {predict(2000)} parts per million of CO2 for the year 2000, and
      climbs by {w} a year. What does it give for {ago} years before 2000?
    review: >-
      This line gives {predict(2000)} parts per million of CO2 for the year 2000, and its slope is {w} a year.
      Extrapolate it to the year {2000 - ago:d}. What does it give?
    answer: predict(2000) - w * ago
    unit: parts per million
    mistakes:
      - {if: "predict(2000) + w * ago", name: extrapolated the wrong way, say: "That is {ago} years later. Going back, the line falls."}
      - {if: ["w * ago", "-w * ago"], name: change for value, say: "That is the size of the fall. Take it away from {predict(2000)}."}
    hints:
      - Find how far it falls in {ago} years. Do not stop at zero, because the line will not.
      - Work out {predict(2000)} − {w} × {ago}.
    then: >-
      The arithmetic is right, and the answer is impossible. A line answers every question with the same confidence, so
      it is up to you to check that x lies near the data.

  - id: prices-and-air
    kind: choice
    idea: correlation and cause
    scene:
      data: co2-and-prices
      views: [fit]
      follow: true
      readout: ["R² {r2:2}"]
    say: >-
      Here is Mauna Loa's CO2 against the US price index, a measure of the cost of living (real data, from the St. Louis
      Fed). Each dot is a year. They follow a line closely: a strong *correlation*. What does this plot show?
    review: >-
      Each dot is a year of real data: CO2 in the air against the US price index. The line fits closely. What does
      this plot show?
    options:
      - say: Years with higher prices had more CO2.
        right: true
      - say: Freezing prices would stop CO2 rising.
        why: That is a claim about changing something. The plot only records what happened together.
      - say: More CO2 in the air pushes prices up.
        why: Swap the axes and R² is just the same. A fit cannot say which way a cause runs, or that there is one.
      - say: Neither has any effect on the other.
        why: That may be so, but these dots cannot rule a cause out, any more than they can prove one.
    hints: ["Which claim needs nothing but the dots?"]
    then: That is all that it shows. Any two things that both grow steadily over the years will correlate, related or not.

  - id: take-away-the-trend
    kind: predict
    idea: correlation and cause
    scene:
      data: co2-and-price-rises
      views: [fit]
      controls: [fit]
      readout: []
    say: >-
      US prices and CO2 climbed together. If prices drove CO2, it should jump most when they jump most. So each dot here
      is a two-year rise in one against the rise in the other. Judge by eye: what R² will the best line get?
    shuffle: false
    options:
      - say: R² stays above 0.9.
        right: r2 > 0.9
        why: That would need the dots to hug a line, and these are widely scattered.
      - say: R² is between 0.5 and 0.9.
        right: r2 >= 0.5 and r2 <= 0.9
        why: That would need a narrower band. These dots climb, but only loosely.
      - say: R² is below 0.5.
        right: r2 < 0.5
    run: Press `a` to fit the line.
    goal: near(w, best.w, 0.0001)
    solution: [fit]
    hints: ["Press `a`."]
    then: >-
      It is only {r2:2}, so the shared trend produced most of the earlier 0.99. That neither shows nor rules out a
      cause. A third thing that drives both is a *confounder*; here it may be economic growth. The surest test of a
      cause is an experiment, where you set x yourself, at random.
    note: US prices and CO2 climbed together, but their two-year rises gave me an R² of only {r2:2}.

  - id: hold-some-back
    kind: task
    idea: testing a model
    scene:
      data: tomato-beds
      views: [fit]
      controls: [split]
      follow: true
    say: >-
      So far, each model has been marked on the very points that it was fitted to, like a pupil who has seen the exam.
      Each dot here is an invented bed of tomatoes. Press `/` to hide a few from the fit.
    goal: test > 0
    solution: [split]
    hints: ["Press `/`, the slash key."]
    then: >-
      The line is now fitted to {n} beds, the *training data*. The rest are *test data*, used only for scoring. Their
      MSE, {test_mse:1}, is a rough guide to how it will do on new beds.

  - id: let-it-bend
    kind: task
    idea: overfitting
    scene:
      test: 0.3
      degree: 1
      controls: [degree]
      y_range: [20, 85]
      readout: ["MSE: train {mse:0}, test {test_mse:0}"]
    say: >-
      A line is too stiff for this arch: it is *underfitting*. Add x² as a second feature, and ŷ = w1·x + w2·x² + b can
      bend. Such a curve is a *polynomial*, and its highest power is its *degree*. Press `↑` for degree 2.
    goal: degree == 2
    solution: [degree up]
    hints: ["The degree is under the plot. Use `↑` and `↓` to make it 2."]
    then: The test MSE fell to {test_mse:0}. The bend helps even on beds that the fit never saw.

  - id: more-bends
    kind: predict
    idea: overfitting
    scene: {degree: 2}
    say: >-
      One bend helped, and each extra degree allows one more. By degree 10, what will have happened to the MSE on the
      training beds, and on the test beds?
    options:
      - say: Training error falls, and test error rises.
        right: true
      - say: Training error falls, and test error falls.
        why: The extra bends follow the luck of the training beds, which the test beds do not share.
      - say: Training error rises, and test error rises.
        why: A higher degree can always copy a lower one, so its best training error never rises.
      - say: Training error rises, and test error falls.
        why: The fit aims only at the training beds, and more bends can only help it there.
    run: Tap `↑` up to degree 10, and watch the curve between the points.
    goal: degree >= 10
    solution: [degree up 8]
    hints: ["Keep pressing `↑` until the degree reads 10."]
    then: >-
      Training MSE is down to {mse:0}, but test MSE is {test_mse:0}. The curve has learnt the chance wobbles along with
      the pattern. That is *overfitting*.
    note: At degree {degree} my training MSE was {mse:0}, but my test MSE was {test_mse:0}.

  - id: choose-the-degree
    kind: number
    idea: overfitting
    scene: {views: [degrees, fit], degree: 10, controls: [degree]}
    say: >-
      Here are the training and test errors for every degree. Look through the curves with `↑` and `↓`. Which degree
      would you trust most on a new bed?
    answer: 2
    mistakes:
      - if: [11, 12]
        name: chose by training error
        say: That all but hits every training bed, yet it is hopeless on the test beds. Go by the test error.
      - if: [3, 4, 5, 6, 7, 8, 9, 10]
        name: degree too high
        say: A simpler curve has a lower test error.
      - {if: 1, name: degree too low, say: "That is the straight line, which misses the arch."}
    hints:
      - Training error never rises with the degree, so it cannot choose for you.
      - Find the lowest test error. It comes just after the straight line.
    then: >-
      The test error is lowest there. You used those beds to choose, so that score may flatter; careful workers keep a
      third set for the final mark.

  - id: score-a-test
    kind: number
    idea: testing a model
    scene: {views: [fit], degree: 2, readout: []}
    given: {over: [2, 4, 6], under: [8, 10]}
    say: >-
      Another grower's curve hits every training point exactly. For two test beds it predicts 60 and 50 kg, but they
      give {60 + over} and {50 - under}. What is its test MSE?
    review: >-
      A grower's curve has a training MSE of 0. Two beds were held back. It predicts 60 and 50 kg for them, and they
      give {60 + over} and {50 - under}. What is its test MSE?
    answer: (over^2 + under^2) / 2
    mistakes:
      - {if: 0, name: training error for test error, say: "That is its training MSE. The test MSE uses only the two test beds."}
      - {if: over^2 + under^2, name: sum for mean, say: "That is the sum of the squares. Divide by the two beds."}
      - {if: (over + under) / 2, name: MAE for MSE, say: "That is the MAE. Square each miss first."}
      - {if: (over^2 - under^2) / 2, name: negative squares, say: "A square is never negative, even when the miss is."}
    hints: ["Find the two misses, square them, and take the mean.", "Work out ({over}² + {under}²) ÷ 2."]
    then: >-
      That is the mean of {over^2} and {under^2}. A perfect training score promised nothing.

  - id: quiz-models
    kind: choice
    idea: overfitting
    given: {low: 1..3, fair: 11..15, high: 60..90}
    say: Three models were fitted to the same training data. Which would you use on new points?
    review: >-
      Three models were fitted and scored on the same split of some data. Which would you put to use?
    options:
      - say: Training MSE {fair}, test MSE {fair + 4}.
        right: true
      - say: Training MSE {low}, test MSE {high + 20}.
        why: It shines only on points that it has seen. It is overfitting.
      - say: Training MSE {high}, test MSE {high + 1}.
        why: Its two scores agree, but both are poor. It is underfitting.
    hints: ["Which of the two scores comes from points that the model had not seen?"]
    then: Judge a model by its error on points that it was not fitted to.

  - id: quiz-cause
    kind: choice
    idea: correlation and cause
    say: >-
      Suppose that gardeners who buy more fertiliser also pick more tomatoes. What would best show that the fertiliser
      is the cause?
    review: >-
      Gardeners who buy more fertiliser also pick more tomatoes. What would best show whether the fertiliser is the
      cause?
    options:
      - say: Tossing a coin to decide which beds get it.
        right: true
      - say: Asking a thousand more gardeners about it.
        why: More data pins down the correlation. But keen gardeners may still both buy more and water more.
      - say: Finding a curve with a much higher R².
        why: Prices and CO2 had a very high R². A close fit says nothing about why.
    hints: ["Keen gardeners differ in many ways. What would stop keenness from deciding who uses fertiliser?"]
    then: A coin knows nothing of sun, soil or keenness, so no confounder can steer it.

  - id: quiz-range
    kind: choice
    idea: extrapolation
    say: >-
      This curve did well on its test data. The beds had from {min(x)} to {max(x)} scoops. Which prediction deserves
      the least trust?
    review: >-
      This curve predicts a tomato crop from scoops of fertiliser, and it scored well on test data. Which of its
      predictions deserves the least trust?
    given: {inside: [2.2, 3.2, 4.2], outside: 16..25}
    options:
      - say: The crop with {outside} scoops.
        right: true
      - say: The crop with {inside} scoops.
        why: No bed had exactly that, but there are beds close by on both sides.
      - say: The crop with 6.8 scoops.
        why: The curve turns near there, but it has plenty of beds to guide it.
    hints: ["Where has the curve never been checked?"]
    then: It predicts {predict(outside):0} kg there. A test vouches only for points like those in the test.

  - id: recap
    kind: explain
    scene: {controls: [degree], readout: ["MSE: train {mse:0}, test {test_mse:0}"]}
    say: >-
      Before you trust a fit, plot it and its residuals, stay near the data, do not read cause into correlation, and
      score it on points that it has not seen. Every target so far has been an amount. Next comes a yes-or-no question,
      where a line fails, and gradient descent saves the day.
