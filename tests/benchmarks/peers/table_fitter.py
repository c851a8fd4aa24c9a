"""`tutor fit --json` as a learner would write it: python table_fitter.py POINTS.csv"""

import json
import sys

import pandas as pd
from sklearn.linear_model import LinearRegression

rows = pd.read_csv(sys.argv[1]).dropna()
x, y = rows[["x"]], rows["y"]
line = LinearRegression().fit(x, y)
print(json.dumps({"weights": line.coef_.tolist(), "intercept": line.intercept_, "r2": line.score(x, y)}))
