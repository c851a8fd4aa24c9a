"""Lab state into marks (`views`), and marks into a grid of cells (`painting`)."""
