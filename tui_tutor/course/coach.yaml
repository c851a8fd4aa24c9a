# The mistakes that the coach knows, written as a lesson's own are. The first that fits is the one named.

terms:
  coach.height: max(y) - min(y)
  coach.shift: best.predict(mean(x)) - predict(mean(x))
  coach.spread: mean((x - mean(x))^2)
  # How much of the excess loss comes from the wrong height, and how much from the wrong tilt.
  coach.shift_cost: coach.shift^2
  coach.tilt_cost: (w - best.w)^2 * coach.spread
  coach.tilt_alone_gains: mean((best.predictions - predictions) * x)^2 / mean(x^2)
  coach.is_off: loss > 1.01 * best.loss + 1e-12
  coach.at_ends: (x == min(x)) + (x == max(x))
  coach.worst: abs(best.residuals) == max(abs(best.residuals))
  coach.perpendicular_slope: sqrt(mean((y - mean(y))^2) / coach.spread)
  coach.tilt_way: '"up" if w < best.w else "down"'
  coach.slide_way: '"up" if coach.shift > 0 else "down"'

lines:
  - name: line through the origin
    if:
      - coach.is_off and abs(b) < 0.02 * coach.height and abs(best.b) > 0.1 * coach.height
      - near(w, sum(x * y) / sum(x^2), 0.1 * abs(w))
    say: >-
      Your line goes through (0, 0), but nothing says it must. Take b {"up" if best.b > 0 else "down"},
      then mend the tilt.
  - name: line through the end points
    if:
      - coach.is_off and n > 3 and max(abs(residuals) * coach.at_ends) < 0.025 * coach.height
      - max(abs(best.residuals) * coach.at_ends) > 0.05 * coach.height
    say: Your line joins the first and last points. The other {n - 2} count just as much, and {above} points sit above it.
  - name: line chasing an outlier
    if:
      - coach.is_off and max(abs(best.residuals)) > 4 * median(abs(best.residuals))
      - sum(abs(residuals) * coach.worst) < 0.5 * max(abs(best.residuals))
      - abs(coach.shift) < 0.4 * coach.height
    say: Your line is chasing the stray point at {max(x * coach.worst + min(x) * (1 - coach.worst))}. Come back to the crowd.
  - name: line too steep
    if:
      - coach.is_off and coach.shift_cost < 0.3 * coach.tilt_cost and w * best.w > 0 and abs(w) > abs(best.w)
      - near(abs(w), coach.perpendicular_slope, 0.08 * abs(w))
    say: >-
      A slope of {w} looks right, because the eye measures straight across to the line. Misses run
      up and down, so go a little flatter.
  - name: stuck in the valley
    if:
      - coach.is_off
      - max(coach.shift_cost, coach.tilt_alone_gains) < 0.25 * (coach.shift_cost + coach.tilt_cost)
    say: >-
      Moving w or b alone barely helps now. Move both: take w {coach.tilt_way} from {w}, then b
      {"up" if b < best.b else "down"} until the line is back in the middle.
  - name: line shifted
    if: coach.is_off and coach.tilt_cost < 0.3 * coach.shift_cost and coach.tilt_cost < 0.1 * mean((y - mean(y))^2)
    say: >-
      Your tilt is about right, but {above if coach.shift > 0 else below} of {n} points sit
      {"above" if coach.shift > 0 else "below"} the line. Slide it {coach.slide_way}.
  - name: line tilted
    if: coach.is_off and coach.shift_cost < 0.3 * coach.tilt_cost
    say: >-
      The middle of your line is right, but its right-hand end is too {"low" if w < best.w else "high"}.
      Take w {coach.tilt_way} from {w}.
  - name: line tilted and shifted
    if: coach.is_off
    say: Match the tilt of the points first, by taking w {coach.tilt_way} from {w}. Then slide the line into their middle.

runs:
  - name: diverging
    if: (diverged or overshooting) and rate > limit
    say: >-
      Each step jumps past the bottom and lands higher than it began. Here α must stay below {limit},
      and yours is {rate}.
  - name: diverging
    if: diverged
    say: The steps are running away from the start instead of settling. If there is a bottom to find, α = {rate} is too big.
  - name: no lowest point
    if: not attained
    say: The loss is {loss} and still falling, ever more slowly. It has no lowest point, so descent can never arrive.
  - name: overshooting
    if: overshooting
    say: At α = {rate} each step jumps past the bottom. That works if the jumps shrink, but a smaller α goes straighter.
  - name: jittering
    if: jittering
    say: The steps no longer shrink, so the descent hops about and never settles. A smaller α makes smaller hops.
  - name: crawling
    if: slow and rate < limit / 10
    say: At α = {rate} the steps are tiny. It is going the right way, so a bigger α would get there sooner.
  - name: flat loss, drifting line
    if: not converged and loss < 1.02 * best.loss and abs(w - best.w) > 0.01 * abs(best.w)
    say: The loss looks flat, but the line is still drifting. Now w is {w}, and it is heading for {best.w}.
  - name: slow valley taken for a minimum
    if: slow and loss > best.loss
    say: >-
      This is no false bottom, only a long valley that slopes very gently. The loss is {loss} and can
      still fall to {best.loss}.

values:
  point.residual:
    - name: residual the wrong way round
      if: -point.residual
      say: Right size, wrong sign. A residual is actual minus predicted, so here {point.y} − {point.predicted}.
  mse:
    - name: sum for mean
      if: mse * n
      say: That is the sum of the squares. A mean divides it by the number of points, {n}.
    - name: MAE for MSE
      if: mae
      say: That is the MAE, the mean size of the misses. Square each miss before you take the mean.
    - name: RMSE for MSE
      if: rmse
      say: That is the RMSE. The MSE stops before the square root.
    - name: square of the mean
      if: mean(residuals)^2
      say: You took the mean, then squared it, so the misses cancelled. Square each one first.
    - name: negative squares
      if: mean(residuals * abs(residuals))
      say: A square is never negative. A miss of −3 gives (−3)² = 9, not −9.
    - name: halved MSE
      if: mse / 2
      say: That is half the MSE. Some books halve it, but here it is the plain mean of the squares.
  mae:
    - name: sum for mean
      if: mae * n
      say: That is the sum of the sizes. A mean divides it by the number of points, {n}.
    - name: signs kept
      if: mean(residuals)
      say: The misses cancelled. Drop each minus sign before you add them up.
    - name: MSE for MAE
      if: mse
      say: That is the MSE. The MAE uses the size of each miss, with no squaring.
  rmse:
    - name: MSE for RMSE
      if: mse
      say: That is the MSE. Take its square root to get back to the units of y.
    - name: sum for mean
      if: sqrt(mse * n)
      say: Divide the sum of the squares by {n} before you take the root.
  dw:
    - name: line's slope for the loss's slope
      if: w
      say: That is w, the slope of the line. The gradient is the slope of the loss as w changes.
    - name: gradient's sign
      if: -dw
      say: Right size, wrong sign. With residuals y − ŷ, the gradient has a minus in front.
    - name: the 2 dropped
      if: dw / 2
      say: That is half of it. Squaring the misses puts a 2 in the gradient.
    - name: the 1/n dropped
      if: dw * n
      say: That is {n} times too big. The loss is a mean, so its gradient is divided by n too.
    - name: the x dropped
      if: -2 * mean(residuals)
      say: That is the gradient for b. For w, multiply each residual by its x first.
  db:
    - name: gradient's sign
      if: -db
      say: Right size, wrong sign. With residuals y − ŷ, the gradient has a minus in front.
    - name: the 2 dropped
      if: db / 2
      say: That is half of it. Squaring the misses puts a 2 in the gradient.
    - name: the 1/n dropped
      if: db * n
      say: That is {n} times too big. The loss is a mean, so its gradient is divided by n too.
  next.w:
    - name: gradient added
      if: w + rate * dw
      say: That goes uphill. The gradient points up the slope, so subtract α times it.
    - name: α left out
      if: w - dw
      say: You stepped by the whole gradient. Multiply it by α, which is {rate}, first.
    - name: step of α
      if: w - rate * dw / abs(dw)
      say: The step is not α. It is α times the gradient, {rate} × {dw}.
    - name: step for position
      if: -rate * dw
      say: That is the step. Add it to where you started, w = {w}.
  next.b:
    - name: gradient added
      if: b + rate * db
      say: That goes uphill. The gradient points up the slope, so subtract α times it.
    - name: α left out
      if: b - db
      say: You stepped by the whole gradient. Multiply it by α, which is {rate}, first.
    - name: new w used for b
      if: hasty.b_after(1)
      say: You used the new w to find b's gradient. Work out both gradients first, then move both.
