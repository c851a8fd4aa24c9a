format: 1
id: lesson1
title: A line is a guess
minutes: 15

data:
  houses:
    points: [
      [600, 158000], [750, 131000], [900, 216000], [1050, 183000], [1200, 262000], [1350, 218000],
      [1500, 287000], [1650, 262000], [1800, 361000], [2000, 317000], [2150, 404000], [2300, 366000],
      [2450, 445000], [2600, 409000], [2750, 491000], [2900, 483000]]
    x: size (sq ft)
    y: price (£)
    credit: Invented data.
  three-houses:
    points: [[1200, 262000], [2000, 317000], [2600, 409000]]
    x: size (sq ft)
    y: price (£)
    credit: Invented data.
  riverside:
    points: [
      [650, 251000], [850, 319000], [1100, 313000], [1300, 388000], [1550, 421000], [1750, 408000],
      [1950, 484000], [2200, 478000], [2500, 566000], [2800, 570000]]
    x: size (sq ft)
    y: price (£)
    credit: Invented data.

glossary:
  scatter plot: A picture with one dot for each example, placed by two of its measurements.
  feature: The thing you know and predict from, written x, such as the size of a house whose price you want.
  prediction: A model's guess at y for some x. It is written ŷ and said "y-hat".
  slope: How much the prediction changes when x goes up by 1. Written w. Also called the weight, or β₁.
  intercept: The prediction when x is 0. Written b. Also called the bias, or β₀.
  model: A rule that turns what you know into a prediction, such as ŷ = w·x + b.
  linear regression: Finding a straight line that predicts one number from another.
  extrapolation: Using a line outside the range of the data, where nothing has tested it.

steps:
  - id: meet-the-houses
    kind: explain
    scene:
      data: houses
      views: [fit]
      controls: [w, b]
      readout: []
      w: 50
      b: 150000
      x_range: [0, 3100]
      y_range: [0, 550000]
      nudge: {w: 10, b: 10000}
    say: >-
      A friend is selling a house of 1,850 square feet. What is it worth? Here are {n} invented sales from their
      neighbourhood, Oldtown, but none is quite that size. A line can fill the gaps. Tilt this one with `←` `→`, and
      slide it with `↑` `↓`.
    hints:
      - Try laying the line along the dots, as you would a ruler. Nothing here can break.

  - id: read-the-dots
    kind: choice
    idea: what a line can tell you
    scene: {show: [no-line]}
    say: >-
      First, the dots alone. This is a *scatter plot*: each dot is one house, with its size across and its price up.
      What does it show?
    options:
      - say: Bigger houses tend to cost more.
        right: true
      - say: Each house costs more than every smaller one.
        name: trend taken for a rule
        why: The house of {x[2]} sq ft sold for £{y[2]}, less than the one of {x[1]} sq ft at £{y[1]}.
      - say: Bigger houses tend to cost less.
        why: Follow the dots from small sizes to big ones. They climb.
      - say: Size tells you little about price.
        why: The smallest house sold for £{y[1]} and the biggest for £{y[n]}, with a steady climb between.
    hints:
      - Look at the overall drift, then check whether every dot obeys it.
    then: >-
      There is a trend, with some scatter. So size is a useful *feature*: a thing you know, x, that helps you guess a
      thing you want, y.

  - id: slide-the-line
    kind: task
    idea: the intercept
    scene: {show: [], controls: [b], w: 150, b: 150000}
    say: >-
      Two numbers fix a line. The *intercept*, b, is its height where the size is 0. This line has a good tilt, but it
      guesses too high for every house. Slide it with `↑` `↓` until it runs through the middle of the dots.
    goal: abs(mean(residuals)) < 12000
    solution: [b down 9]
    hints:
      - Aim for about as many dots above the line as below it. At present {below} of the {n} are below.
      - Take b to about {round(mean(y) - w * mean(x), -4)}.
    then: >-
      Now {above} houses sit above the line and {below} below. Changing b moved every guess by the same amount, and
      left the tilt alone.

  - id: tilt-the-line
    kind: predict
    idea: the slope
    scene: {controls: [w], w: 50, b: 50000}
    say: >-
      The other number is the *slope*, w: how much the line climbs for each extra square foot. Suppose you raise w from
      {start.w} to 150, and leave b alone. Which guesses will change most?
    options:
      - say: The guesses for the biggest houses change most.
        right: true
      - say: The guesses for the smallest houses change most.
        why: Small houses have the fewest square feet for the slope to act on.
      - say: All the guesses change equally.
        why: That is what changing b does. The slope is multiplied by the size.
    run: Tilt the line with `→` until w is 150. Watch both of its ends.
    goal: w >= 150
    solution: [w up 10]
    hints:
      - Keep tapping `→`. The value of w is under the plot.
    then: >-
      The guess for the smallest house rose by £{(w - start.w) * min(x)}, and for the biggest by
      £{(w - start.w) * max(x)}. The line swings like a gate, hinged at size 0.

  - id: fit-by-eye
    kind: task
    idea: making a prediction
    scene: {controls: [w, b], w: 80, b: 120000}
    say: >-
      Now use both. Tilt with `←` `→` and slide with `↑` `↓` until the line follows the dots from end to end. It cannot
      touch them all, so aim for the middle of the crowd. For advice on your line,
      press `h`.
    goal: 1.25 * best.mse >= mse
    solution: [w up 6, b down 5]
    hints:
      - Make the line parallel to the drift of the dots first. Then slide it into them.
      - Try w near {round(best.w, -1)} and b near {round(best.b, -4)}.
    then: >-
      That fits well. Finding such a line is called *linear regression*, and you have just done it by eye.
    note: By eye, you fitted the houses with a slope of {w} and an intercept of {b}.

  - id: read-off-a-price
    kind: task
    idea: making a prediction
    scene: {show: [guide], controls: [guide], w: 150, b: 50000, guide: 1200, nudge: {guide: 50}}
    say: >-
      Let us settle on this line, which has round numbers. To price a house, go up from its size to the line, then
      across to the price. The guide does that for you. Move it with `←` `→` to your friend's 1,850 sq ft.
    goal: near(guide, 1850, 4)
    solution: [guide up 13]
    hints:
      - The guide is at {guide} sq ft. Each tap moves it by 50.
    then: >-
      The line says £{predict(guide)}. That is its *prediction*: a sensible guess for a house that it has never seen.
    note: The line priced a house of {guide} sq ft at £{predict(guide)}.

  - id: the-rule
    kind: table
    idea: making a prediction
    scene: {data: three-houses, w: 150, b: 50000, x_range: [0, 3100], y_range: [0, 550000], readout: []}
    say: >-
      The line is also a rule, or *model*: ŷ = w·x + b. Multiply the size x by the slope w, then add the intercept b.
      The result, ŷ ("y-hat"), is the prediction. Fill in the gaps. You can type a calculation, such as 3 * 40.
    columns:
      - {head: x, value: x}
      - head: w·x
        value: w * x
        ask: [2]
        mistakes:
          - if: w * x + b
            name: intercept added too soon
            say: That is the whole prediction. This column wants only the slope times the size.
      - head: ŷ
        value: predictions
        ask: [2, 3]
        mistakes:
          - if: w * x
            name: intercept left out
            say: That is only w·x. Add the intercept, {b}.
    hints:
      - Follow the first row. It is {w} × {x[1]} = {w * x[1]}, and then {b} more.
      - Row 2 is {w} × {x[2]}, and then that plus {b}. Row 3 is {w * x[3]} + {b}.
    then: >-
      Two numbers now price any house. Other books call w the weight or β₁, and b the bias or β₀. It is the same line.

  - id: predict-a-price
    kind: number
    idea: making a prediction
    given: {size: [800, 1100, 1400, 1600, 1900, 2200, 2400, 2700]}
    scene: {data: houses, w: 150, b: 50000, x_range: [0, 3100], y_range: [0, 550000], readout: []}
    say: The model is ŷ = {w}·x + {b}, with x in square feet. What price does it predict for a house of {size} sq ft?
    review: >-
      A line predicts a house's price from its size in square feet. Its slope is {w} and its intercept is {b}. What
      does it predict for {size} sq ft?
    answer: w * size + b
    unit: £
    mistakes:
      - if: w * size
        name: intercept left out
        say: That is the slope's part. Now add the intercept, {b}.
      - if: w * (size + b)
        name: added before multiplying
        say: Multiply first, then add. The slope acts on the size alone.
      - if: b * size + w
        name: slope and intercept swapped
        say: The two numbers have swapped jobs. It is the slope, {w}, that multiplies the size.
    hints:
      - Put {size} in place of x.
      - Work out {w} × {size} + {b}. You can type it as {w} * {size} + {b}.
    then: >-
      That is {w} × {size} + {b}. A real sale would land near that, give or take the scatter.

  - id: a-thousand-more
    kind: predict
    idea: the slope
    scene: {show: [guide], controls: [guide], guide: 1200, nudge: {guide: 100}}
    say: >-
      The slope is {w}. The guide is on a house of 1,200 sq ft. How much more will the line predict for a house that is
      1,000 sq ft bigger?
    answer: w * 1000
    within: 1000
    unit: £
    run: Move the guide with `→` to 2,200 sq ft, and watch the price climb.
    goal: near(guide, 2200, 4)
    solution: [guide up 10]
    hints:
      - The guide is at {guide} sq ft. Take it to 2,200.
    then: >-
      The prediction went from £{predict(1200)} to £{predict(2200)}. Each square foot adds £{w}, wherever you start.
      The intercept is in both prices, so it drops out.
    note: With a slope of {w}, another 1,000 sq ft adds £{w * 1000} to the prediction.

  - id: what-the-intercept-means
    kind: choice
    idea: the intercept
    scene: {show: []}
    say: At size 0, this line predicts its intercept, £{b}. What should you make of that number?
    options:
      - say: It is what sets the line at the right height.
        right: true
      - say: It is the least that a house here can sell for.
        name: intercept taken for a minimum
        why: A line only guesses, and sets no floor. A tiny ruin might well go for less than £{b}.
      - say: It is what an empty plot here would sell for.
        name: intercept taken for a measurement
        why: Tempting, but there are no empty plots in the data. The smallest house has {min(x)} sq ft.
      - say: It is what each extra square foot adds.
        name: slope and intercept swapped
        why: That is the slope, {w}. The intercept is added once, whatever the size.
    hints:
      - How many dots are anywhere near size 0?
    then: >-
      It need not be a real price: no house here is under {min(x)} sq ft. Reading a line beyond its data is
      *extrapolation*, and nothing has tested it there.

  - id: another-neighbourhood
    kind: task
    idea: comparing two lines
    scene:
      data: riverside
      other: {w: 150, b: 50000, label: Oldtown, data: houses}
      controls: [b]
      readout: []
      w: 150
      b: 60000
      x_range: [0, 3100]
      y_range: [0, 650000]
      nudge: {b: 10000, guide: 200}
    say: >-
      The solid dots are {n} invented sales from Riverside, across town. Oldtown's houses are now hollow, and their line
      is dashed. Keep the same slope, and slide your line with `↑` `↓` until it fits Riverside.
    goal: abs(mean(residuals)) < 6000
    solution: [b up 11]
    hints:
      - Riverside's houses sell for more, so the line has to go up.
      - Take b to about {round(mean(y) - w * mean(x), -4)}.
    then: One slope suits both places. Only the intercept had to change.

  - id: mind-the-gap
    kind: predict
    idea: comparing two lines
    scene:
      show: [guide]
      controls: [guide]
      b: 170000
      guide: 800
      readout: ["Riverside £{predict(guide)}", "Oldtown £{other.predict(guide)}"]
    say: >-
      Both lines have a slope of {w}. At 800 sq ft, Riverside's is higher by £{b - other.b}. What will the gap be at
      2,400 sq ft, three times the size?
    options:
      - say: The gap is three times as big.
        why: The gap would grow only if Riverside's slope were steeper.
      - say: The gap is a little bigger.
        why: Both prices grow, but by the same amount.
      - say: The gap is exactly the same.
        right: true
      - say: The gap is a little smaller.
        why: It shrinks as a share of the price, but not in pounds.
    shuffle: false
    run: Move the guide with `→` to 2,400 sq ft, and compare the two prices.
    goal: guide >= 2400
    solution: [guide up 8]
    hints:
      - The guide is at {guide} sq ft. Both prices are under the plot.
    then: >-
      £{predict(guide)} − £{other.predict(guide)} is still £{b - other.b}. Lines with one slope are parallel, and the
      gap between them is the gap between their intercepts.
    note: With one slope, Riverside's line was £{b - other.b} above Oldtown's at every size.

  - id: quiz-slope
    kind: number
    idea: the slope
    given: {rise: [110, 120, 130, 170, 180], extra: [200, 300, 400]}
    scene: {data: houses, w: rise, b: 50000, x_range: [0, 3100], y_range: [0, 550000], readout: []}
    say: >-
      Quiz time. An estate agent prices houses with ŷ = {w}·x + {b}. One house is {extra} sq ft bigger than
      another. How much more does the agent predict for it?
    review: >-
      A line for house prices has a slope of {w} and an intercept of {b}, with size in square feet. How much more does
      it predict for a house that is {extra} sq ft bigger than another?
    answer: w * extra
    unit: £
    mistakes:
      - if: w * extra + b
        name: intercept added to a difference
        say: Both prices include the intercept, so it is no part of the gap between them.
      - if: w
        name: slope taken for the whole change
        say: That is for one extra square foot. This house has {extra} of them.
    hints:
      - What does one more square foot add?
      - Each adds £{w}, so work out {w} × {extra}.
    then: >-
      That is {w} × {extra}. You did not need either size, or the intercept.

  - id: quiz-intercept
    kind: number
    idea: the intercept
    given: {price: 180000..260000 by 10000}
    scene: {show: [no-line], w: 150, b: 0}
    say: >-
      An estate agent's model is ŷ = {w}·x + b. It prices a house of 1,000 sq ft at £{price}. What is its intercept,
      b?
    review: >-
      A line with a slope of {w} prices a house of 1,000 sq ft at £{price}. What is its intercept?
    answer: price - w * 1000
    unit: £
    mistakes:
      - if: price
        name: intercept taken for the prediction
        say: That would be the price at size 0. The 1,000 sq ft would then add £{w * 1000} on top.
      - if: w * 1000
        name: slope's part taken for the intercept
        say: That is the slope's part of the price. The intercept makes up the rest.
      - if: price + w * 1000
        name: slope's part added
        say: The slope's part is already inside the £{price}, so take it away.
    hints:
      - You need {w} × 1,000 + b to equal {price}.
      - The slope supplies {w * 1000}, so b is {price} − {w * 1000}.
    then: >-
      Check it: {w} × 1,000 + {price - w * 1000} = {price}. Once the slope is set, one point fixes the whole line.

  - id: quiz-two-lines
    kind: number
    idea: comparing two lines
    given: {base: [80000, 90000, 110000, 130000], size: [1400, 1700, 2300]}
    scene: {show: [no-line]}
    say: >-
      Oldtown's model is ŷ = 150·x + 50,000. Up the road, Hilltop's is ŷ = 150·x + {base}. How much more is predicted for
      a house of {size} sq ft in Hilltop than for one of that size in Oldtown?
    review: >-
      Two lines predict house prices from size, both with a slope of 150. Oldtown's has an intercept of 50,000, and
      Hilltop's of {base}. How much more is predicted for {size} sq ft in Hilltop than in Oldtown?
    answer: base - 50000
    unit: £
    mistakes:
      - if: 150 * size + base
        name: price taken for the gap
        say: That is Hilltop's whole price. How far is it above Oldtown's?
      - if: base
        name: intercept taken for the gap
        say: That is Hilltop's intercept. Oldtown's line has one too.
      - if: 0
        name: one slope taken for one line
        say: The slopes match, but the intercepts do not.
    hints:
      - Which part of the two models is the same, and which part differs?
      - Both prices include 150 × {size}. That leaves {base} − 50,000.
    then: The size did not matter. With one slope, only the intercepts can make a gap.

  - id: quiz-claims
    kind: choice
    idea: what a line can tell you
    multiple: true
    given: {size: 1200..2400 by 200, extra: [100, 200, 300], mansion: 15000..30000 by 5000}
    scene: {show: [], w: 150, b: 50000}
    say: >-
      Here are Oldtown's sales and their line. Which claims do they support? Pick all that are fair.
    review: >-
      This line was fitted to {n} invented house sales. Which claims do they support? Pick all that are fair.
    options:
      - say: A house of {size} sq ft should fetch roughly £{predict(size)}.
        right: true
      - say: Houses {extra} sq ft bigger sell for about £{w * extra} more, on average.
        right: true
      - say: Extending a house by {extra} sq ft should add about £{w * extra}.
        name: slope taken for a cause
        why: >-
          The line compares different houses. Bigger ones may also have better gardens or streets, so it cannot say what
          an extension would cause.
      - say: A mansion of {mansion} sq ft should fetch roughly £{predict(mansion)}.
        name: extrapolation trusted
        why: The arithmetic is right, but the biggest house here has {max(x)} sq ft. Mansions may follow another rule.
    hints:
      - For each claim, ask whether anything like it was seen in these {n} sales.
    then: A line describes houses like those in its data. It does not show cause, or what lies far beyond them.

  - id: recap
    kind: explain
    scene:
      controls: [w, b]
      w: 130
      b: 90000
      other: {w: 165, b: 20000, label: friend's}
      nudge: {w: 10, b: 10000}
    say: >-
      A line is a guess made of two numbers: the slope w tilts it, the intercept b slides it, and ŷ = w·x + b predicts.
      But your friend has drawn a different line, and it looks good too. Whose is better? Eyes cannot settle that. In
      lesson 2 you will build a score that can.
