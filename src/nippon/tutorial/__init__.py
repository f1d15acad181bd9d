"""The tutorial: ten chapters that follow one recorded game, and the check of a learner's turn."""
