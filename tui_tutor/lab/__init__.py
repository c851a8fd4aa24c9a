"""What a learner manipulates: the state, the commands that change it, and the named readings taken from it."""
