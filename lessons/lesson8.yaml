format: 1
id: lesson8
title: More than one feature
minutes: 18

data:
  ageing-houses:
    points: [[10, 25, 251], [11, 2, 376], [12, 50, 253], [14, 5, 397], [15, 45, 244], [16, 10, 351],
             [18, 40, 287], [19, 55, 254], [20, 15, 425], [22, 35, 389], [23, 20, 390], [24, 58, 343]]
    x: [size (100 sq ft), age (years)]
    y: price (£k)
    credit: Invented data.
  growing-town:
    points: [[10, 35, 269], [11, 58, 161], [12, 10, 301], [14, 55, 191], [15, 15, 361], [16, 50, 271],
             [18, 20, 369], [19, 5, 419], [20, 45, 265], [22, 25, 335], [23, 40, 351], [24, 2, 415]]
    x: [size (100 sq ft), age (years)]
    y: price (£k)
    credit: Invented data.
  twin-features:
    points: [[1, 2, 88], [1, 2, 93], [2, 4, 134], [2, 4, 125], [3, 6, 164], [3, 6, 176],
             [4, 8, 214], [4, 8, 206], [5, 10, 245], [5, 10, 255], [6, 12, 293], [6, 12, 287]]
    x: [rooms, windows]
    y: price (£k)
    credit: Invented data.
  near-twins:
    points: [[1, 2, 88], [1, 2, 93], [2, 4, 134], [2, 4, 125], [3, 6, 164], [3, 7, 176],
             [4, 8, 214], [4, 8, 206], [5, 10, 245], [5, 10, 255], [6, 12, 293], [6, 12, 287]]
    x: [rooms, windows]
    y: price (£k)
    credit: Invented data.
  near-twins-resold:
    points: [[1, 2, 88], [1, 2, 93], [2, 4, 134], [2, 4, 125], [3, 6, 164], [3, 7, 161],
             [4, 8, 214], [4, 8, 206], [5, 10, 245], [5, 10, 255], [6, 12, 293], [6, 12, 287]]
    x: [rooms, windows]
    y: price (£k)
    credit: Invented data.

given:
  size_slope: sum((x - mean(x)) * (y - mean(y))) / sum((x - mean(x))^2)
  size_intercept: mean(y) - size_slope * mean(x)
  size_rmse: sqrt(mean((y - size_slope * x - size_intercept)^2))

glossary:
  plane: A flat sheet. A linear model with two features has predictions that form a plane instead of a line.
  multiple regression: Regression with two or more features, each with its own weight.
  held fixed: >-
    Kept the same while something else changes. In a model with several features, each weight is read with the other
    features held fixed.
  collinear: >-
    Features are collinear when one is a straight-line function of the others. The data then cannot say how to share
    the credit between them.

steps:
  - id: the-front-view
    kind: task
    idea: fitting a plane
    scene:
      data: ageing-houses
      views: [space]
      show: [no-line]
      controls: [turn, tilt]
      readout: ["turned {turn}°"]
      turn: 0
      tilt: 0
    say: >-
      Here are {n} invented houses, price against size. Houses of much the same size sell for very different sums.
      Something is missing, and it is hiding behind the screen. Tap `→` until you have turned the plot by 90°.
    goal: near(turn % 180, 90, 5)
    solution: [turn up 9]
    hints: ["Each press turns the plot by 10°. The angle is under the plot.", "From the start, press `→` nine times."]
    then: >-
      The dots had depth all along. From the side you see each house's age, and older houses tend to cost less. Now
      there are two features to predict from.

  - id: a-line-becomes-a-plane
    kind: explain
    scene:
      show: [residuals]
      readout: ["RMSE {rmse}"]
      w: [size_slope, 0]
      b: size_intercept
      turn: -10
      tilt: 0
    say: >-
      Give each feature its own *weight*, or slope: ŷ = w1·size + w2·age + b. The line becomes a *plane*, a flat
      sheet, seen here almost edge on. Each stalk is a miss. Tap `↑` to look down on the sheet, and `←` `→` to walk
      round it.

  - id: which-way-for-age
    kind: task
    idea: fitting a plane
    scene:
      controls: [w2, b]
      nudge: {w2: 0.5, b: 10}
      turn: 90
      tilt: 20
    say: >-
      Seen from the side, the sheet is level: with w2 = 0 it ignores age. Tip it with `←` `→`, and keep it among the
      houses with `↑` `↓`. Get the RMSE down to 36.
    goal: rmse <= 36
    solution: [w2 down 4, b up 6]
    mistakes:
      - if: w2 > 0
        name: weight with the wrong sign
        say: Your sheet now charges extra for age. Take w2 below zero.
      - if: mean(residuals) > 15
        name: plane left too low
        say: "{above} of the {n} houses are above the sheet. Raise b to lift it."
      - if: mean(residuals) < -15
        name: plane left too high
        say: "{below} of the {n} houses are below the sheet. Lower b, or take w2 further down."
    hints:
      - >-
        Changing w2 also moves the sheet up or down, so the RMSE may rise until b makes up for it.
      - >-
        Aim for w2 = −2, with b at about {round(mean(y - w1 * x1 + 2 * x2), -1)}.
    then: >-
      A negative weight takes money off for each year. That is how you beat the level sheet, whose typical miss was
      £{start.rmse:0}k.

  - id: fit-the-plane
    kind: task
    idea: fitting a plane
    scene:
      controls: [w1, w2, b, turn, tilt]
      nudge: {w1: 1, w2: 0.5, b: 10}
      w: [6, -1]
      b: 250
      turn: -40
      tilt: 0
    say: >-
      Now all three numbers are yours. Shrink the stalks until the RMSE is 27 or less. The arrows start on w1 and b.
      Press `Tab` to reach w2, and again to turn the view.
    goal: rmse <= 27
    solution: [w1 up 4, w2 down 4]
    mistakes:
      - if: w1 < best.w1 - 1.5
        name: plane too flat along size
        say: The sheet climbs too gently with size. Raise w1.
      - if: w1 > best.w1 + 1.5
        name: plane too steep along size
        say: The sheet climbs too fast with size. Lower w1.
      - if: abs(w2 - best.w2) > 0.25
        name: plane tilted along age
        say: The tilt along size is close. Now take w2 {"down" if w2 > best.w2 else "up"}.
      - if: abs(mean(residuals)) > 5
        name: plane shifted
        say: Both tilts are close. Move b {"up" if mean(residuals) > 0 else "down"}.
    hints:
      - >-
        Set the two tilts first, even if the RMSE rises for a while. From here, w1 should {"stay" if near(w1, best.w1,
        1.5) else "go up" if w1 < best.w1 else "go down"} and w2 should {"stay" if near(w2, best.w2, 0.25) else "go
        up" if w2 < best.w2 else "go down"}.
      - >-
        Aim for w1 = 10, w2 = −3 and b = 250. Press `Tab` to change which one the arrows move.
    then: >-
      You reached {rmse:1}, and the best plane scores {best.rmse:1}. This is *multiple regression*. The MSE is still a
      bowl, so the formula and descent both still work.
    note: With size alone the best RMSE was £{size_rmse:0}k. Your plane with size and age reached £{rmse:0}k.

  - id: price-a-house
    kind: number
    idea: fitting a plane
    scene: {w: [10, -3], b: 250, turn: -30, tilt: 0}
    given: {area: 12..24 by 2, years: 10..50 by 10}
    say: >-
      The best plane is ŷ = 10·size − 3·age + 250, in £k, with size in hundreds of sq ft. What does it predict for a
      house of size {area} that is {years} years old?
    review: >-
      A plane predicts prices in £k. Its weights are {w1} on size and −{-w2} on age, and its intercept is {b}. What
      does it predict for a house of size {area} that is {years} years old?
    answer: predict(area, years)
    unit: £k
    mistakes:
      - {if: w1 * area + b, name: a feature left out, say: "That is the price when new. Now take off 3 for each year."}
      - {if: w1 * area - w2 * years + b, name: weight with the wrong sign, say: "The weight on age is negative, so the years come off the price."}
      - {if: w1 * area + w2 * years, name: intercept left out, say: "Both features are in. Now add the intercept, {b}."}
    hints:
      - Multiply each feature by its own weight, then add everything up.
      - Work out 10 × {area} − 3 × {years} + 250.
    then: >-
      That is {w1 * area} for size, less {-w2 * years} for age, plus {b}. More features would just add more terms.

  - id: hold-size-fixed
    kind: number
    idea: reading weights
    scene: {turn: 90, tilt: 20}
    given: {younger: 5..20 by 5, gap: 10..35 by 5}
    say: >-
      The plane is ŷ = 10·size − 3·age + 250, in £k. Two houses are the same size. One is {younger} years old and the
      other is {younger + gap}. How much cheaper does the plane make the older one?
    review: >-
      A model of prices in £k has weights of {w1} on size and −{-w2} on age. Two houses of one size are {younger} and
      {younger + gap} years old. How much cheaper does it make the older one?
    answer: -w2 * gap
    unit: £k
    mistakes:
      - {if: -w2 * (younger + gap), name: age for difference in age, say: "That compares it with a new house. These two are {gap} years apart."}
      - {if: -w2, name: one unit only, say: "That is for one year. These two are {gap} years apart."}
      - {if: w1 * gap, name: wrong weight, say: "That uses the weight on size. Here only the age differs."}
    hints:
      - You do not need the size. It adds the same amount to both prices.
      - They are {gap} years apart, and each year takes off 3.
    then: >-
      The size made no difference. A weight is the change in ŷ for one more unit of its feature, with the other
      features *held fixed*.

  - id: weights-have-company
    kind: predict
    idea: reading weights
    scene:
      data: growing-town
      views: [space]
      show: [residuals]
      controls: [fit, turn, tilt]
      readout: ["RMSE {rmse}"]
      w: [size_slope, 0]
      b: size_intercept
      turn: -30
      tilt: 0
    say: >-
      Here is a second invented town. Age lowers prices here too, but the bigger houses tend to be newer. With age
      ignored, the best weight on size is {size_slope}. What happens to it once age has a weight of its own?
    options:
      - say: The weight on size falls.
        right: true
      - say: The weight on size rises.
        name: direction of an omitted feature
        why: It rose in the first town, where the bigger houses were older and age hid some of their worth.
      - say: The weight on size stays the same.
        name: weights taken as independent
        why: It would stay put only if size and age were unrelated.
    run: Press `a` to jump to the best plane, and watch w1.
    goal: near(w1, best.w1, 0.001)
    solution: [fit]
    hints: ["Press `a`, then read w1 under the plot."]
    then: >-
      At {size_slope}, it compared big, new houses with small, old ones, so size took the credit for being new. Now it
      is {w1}, and compares houses of the same age.
    note: >-
      Where bigger houses were newer, the weight on size fell from {size_slope} to {w1} once age was held fixed.

  - id: twin-features
    kind: task
    idea: collinear features
    scene:
      data: twin-features
      views: [space]
      show: [no-line]
      controls: [turn, tilt]
      readout: ["tilted {tilt}°"]
      turn: 0
      tilt: 20
    say: >-
      Is another feature always a help? Here are {n} invented flats, priced by rooms and by windows. Tap `↑` until you
      look straight down on them, at 90°.
    goal: tilt >= 85
    solution: [tilt up 7]
    hints: ["From the start, press `↑` seven times."]
    then: >-
      From above they fall on one straight line, because every room has exactly two windows. Such features are
      *collinear*. Counting the windows tells you nothing new.

  - id: trade-the-weights
    kind: task
    idea: collinear features
    scene:
      show: []
      controls: [w1, w2, turn, tilt]
      readout: ["RMSE {rmse}"]
      nudge: {w1: 10, w2: 5}
      w: [40, 0]
      b: 50
      turn: -20
      tilt: 20
    say: >-
      This plane pays £40k a room and nothing for windows, with an RMSE of {start.rmse}. Find one that fits just as
      well but pays nothing for rooms. Take w1 to 0, then press `Tab` and mend the fit with w2.
    goal: near(w1, 0, 0.01) and rmse <= 1.01 * start.rmse
    solution: [w1 down 4, w2 up 4]
    hints:
      - Every room brings two windows. What must each window be worth to make up the £40k?
      - Set w1 to 0 and w2 to 20.
    then: >-
      The same RMSE, with the opposite story. The sheet swings round the row of flats like a door on its hinge, so
      endlessly many planes tie for best.
    note: With collinear features, weights of (40, 0) and ({w1}, {w2}) both gave you an RMSE of {rmse}.

  - id: another-tie
    kind: number
    idea: collinear features
    given: {per_room: [10, 20, 30, 50, 60, 70]}
    scene: {w: [40, 0]}
    say: >-
      Each room has two windows, and ŷ = 40·rooms + 0·windows + 50 fits well. Suppose the weight on rooms is {per_room}
      instead. What weight on windows gives every flat the same prediction as before?
    review: >-
      In these flats, windows = 2 × rooms. One best plane has weights of 40 on rooms and 0 on windows. Another, with
      the same intercept, has {per_room} on rooms. What is its weight on windows?
    answer: (40 - per_room) / 2
    mistakes:
      - {if: 40 - per_room, name: collinear factor forgotten, say: "That is the amount to make up for each room. It is shared between two windows."}
      - {if: (40 - per_room) * 2, name: collinear factor inverted, say: "Two windows share the difference, so halve it."}
    hints:
      - One room and its two windows must still come to 40.
      - Solve {per_room} + 2 × w2 = 40. The answer may be negative.
    then: >-
      A room and its two windows still come to 40. The data fixes that total, but not how it is shared.

  - id: nearly-twins
    kind: predict
    idea: collinear features
    scene:
      data: near-twins
      sets: [near-twins, near-twins-resold]
      views: [space]
      controls: [data, turn, tilt]
      readout: ["4 rooms, 8 windows: £{predict(4, 8):0}k"]
      follow: true
      turn: -20
      tilt: 20
    say: >-
      Every flat has two windows a room, except one that has a spare. That breaks the tie, so one plane is best.
      Suppose that flat had sold for £15k less. What would change?
    options:
      - say: The weights change a lot, but most predictions barely move.
        right: true
      - say: Most predictions change a lot, but the weights barely move.
        why: The other flats hold the hinge in place. It is the swing round it that is loose.
      - say: Weights and predictions barely move, as it is one flat in {n}.
        why: That one flat is the only evidence of what a window is worth by itself.
    run: Press `j` to change that one price, and watch the numbers under the plot.
    goal: data == "near-twins-resold"
    solution: [data]
    hints: ["Press `j`. It switches between the two prices."]
    then: >-
      A window's weight went from {start.w2:1} to {w2:1}, and a room's from {start.w1:0} to {w1:0}. Nearly collinear features give
      shaky weights. Drop one of the pair, or gather data in which they differ.

  - id: the-price-of-features
    kind: number
    idea: the cost of fitting
    scene: {data: ageing-houses, views: [space], show: [residuals], readout: [], follow: true, turn: -30, tilt: 0}
    given: {times: [3, 5, 10, 20]}
    say: >-
      Real models may have hundreds of features. The best-fit formula weighs up every pair of them, in every row of
      data, so its work grows like rows × features². With {times} times the features, how many times the work is that?
    review: >-
      A data set has far more rows than features. You keep the rows, and use {times} times as many features. About how
      many times the work must the best-fit formula do?
    answer: times^2
    unit: times
    mistakes:
      - {if: times, name: square left out, say: "That would be right for rows. The number of features is squared."}
      - {if: 2 * times, name: doubled for squared, say: "Squaring multiplies a number by itself, not by 2."}
    hints:
      - Try it with 1 feature, and then with {times}.
      - Work out {times} × {times}.
    then: >-
      One step of descent costs only rows × features, so it grows just {times} times. But descent needs many steps,
      and the formula runs once.

  - id: the-race
    kind: predict
    idea: the cost of fitting
    scene: {views: [cost], show: [no-line], controls: [race]}
    say: >-
      Race the formula against descent on your own computer, with more and more rows, then more and more features. Who
      wins the smallest problem, 100 rows of 5 features?
    options:
      - say: The formula wins the smallest race.
        right: race.small >= 1
        why: The formula had little to do, but so had descent.
      - say: Descent wins the smallest race.
        right: race.small < 1
        why: Descent's steps are cheap, but they add up.
    run: >-
      Press `i` to start the race. Lower is faster. The axes are log scales: equal distances mean equal ratios.
    goal: race.done
    solution: [race]
    hints: ["Press `i` and wait a few seconds. Pressing it again cancels the race."]
    then: >-
      It was {max(race.small, 1 / race.small):1} times as fast. With 500 features, {"the formula" if race.wide
      >= 1 else "descent"} won, by {max(race.wide, 1 / race.wide):1} times. But this race is kind to descent: the
      features are standardised and unrelated, and it stops at about three correct digits.
    note: >-
      On your computer {"the formula" if race.small >= 1 else "descent"} won the smallest race, and
      {"the formula" if race.wide >= 1 else "descent"} won the one with 500 features.

  - id: quiz-method
    kind: choice
    idea: the cost of fitting
    scene: {views: [space], show: [residuals]}
    say: Three questions to finish. Which job gives the strongest reason to choose descent over the formula?
    options:
      - say: A million rows of 50,000 standardised features.
        right: true
      - say: A million rows of 3 standardised features.
        why: Rows cost both methods alike, and with so few features the formula's single pass is cheap.
      - say: A hundred rows, with weights needed to ten digits.
        why: The formula gives those at once. Descent only creeps towards them.
      - say: A hundred rows of two nearly collinear features.
        why: Those make a long, narrow valley, which is where descent is slowest.
    hints: ["The formula's work grows like rows × features². Which job makes that huge?"]
    then: The formula's work grows with the square of the features, and a step's does not. For small jobs, use the formula.

  - id: quiz-weight
    kind: choice
    idea: reading weights
    given: {drop: 2..6}
    say: >-
      Another town's plane is ŷ = 12·size − {drop}·age + 90, in £k. What does the −{drop} say?
    options:
      - say: Of two houses of one size, the one a year older is priced £{drop}k lower.
        right: true
      - say: Of any two houses in town, the one a year older is priced £{drop}k lower.
        why: If their sizes differ, the weight on size changes the price too.
      - say: Any house that you buy there will sell for £{drop}k less next year.
        why: The plane compares different houses. It has not watched any one house grow old.
      - say: Age matters less to the price than size, as {drop} is less than 12.
        why: The weights are in different units. Count age in decades and its weight is −{10 * drop}.
    hints: ["What has to stay the same while age changes?"]
    then: >-
      A weight compares houses that match in every other feature. It does not show a cause.

  - id: quiz-collinear
    kind: choice
    idea: collinear features
    say: A model already uses size in square feet. You add size in square metres as well. What happens?
    options:
      - say: The best MSE stays the same, and many sets of weights tie.
        right: true
      - say: The best MSE goes down, as there is more to learn from.
        why: The new column is the old one times a fixed number. It holds nothing new.
      - say: The best MSE goes up, as size is now counted twice over.
        why: The model can always give the new column a weight of 0, so its best fit cannot get worse.
      - say: The best MSE stays the same, and the new weight must be 0.
        why: Zero works, but so does any other weight, if the old one changes to match.
    hints: ["Think of the rooms and their windows."]
    then: The two are collinear. The predictions are settled, but the weights are not.

  - id: recap
    kind: explain
    scene: {controls: [turn, tilt], turn: -20, tilt: 10}
    say: >-
      Each feature gets a weight, read with the others held fixed. Collinear features leave the weights undecided. The
      formula suits small problems, and descent comes into its own with very many features. So far the tutor has done
      the sums for you. Next you write them yourself, in a few lines of Python.
