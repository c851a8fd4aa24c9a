# Try it:    tutor start THIS_FILE --watch
# Prove it:  tutor check THIS_FILE
format: 1
id: my-lesson
title: Plants and water
minutes: 5

data:
  plants:
    points: [[1, 4], [2, 7], [3, 8], [4, 12], [5, 13], [6, 17]]
    x: water (cups a week)
    y: height (cm)
    credit: Invented data.

glossary:
  MSE: The mean of the squared misses. Lower is better.

steps:
  - id: meet-the-plants
    kind: explain
    scene: {data: plants, views: [fit], show: [residuals], controls: [w, b], w: 1, b: 2}
    say: Each dot is one of {n} invented plants. Tilt the line with `←` `→`, and slide it with `↑` `↓`.

  - id: fit-by-hand
    kind: task
    idea: fitting a line
    say: The *MSE* scores how much the line misses by. Get it within 20% of the best possible.
    goal: mse <= 1.2 * best.mse
    hints: [Get the tilt right first., Then slide the line through the middle of the dots.]
    then: You reached {mse}. No line can beat {best.mse}.

  - id: predict-a-height
    kind: number
    idea: using a line
    scene: {w: 2.5, b: 1.5}
    given: {cups: 2..6}
    say: The line is ŷ = {w}·x + {b}. How tall does it say a plant on {cups} cups will be?
    answer: w * cups + b
    unit: cm
    mistakes:
      - {if: w * cups, say: "That is the slope's part. Now add the intercept, {b}."}
    then: That is {w} × {cups} + {b}.

  - id: read-the-slope
    kind: choice
    idea: using a line
    say: What does the slope of {w} tell you?
    options:
      - {say: "One more cup goes with {w} cm more height.", right: true}
      - {say: "A plant with no water is {w} cm tall.", why: "That is the intercept's job, and it is {b}."}
      - {say: "The line misses each plant by {w} cm.", why: The misses are the stalks. The slope is the tilt.}
    then: The slope is the change in height for each extra cup.
