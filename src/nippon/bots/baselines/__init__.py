"""The yardsticks `greedy`, `mcts` and `master-1`: frozen, so no change may alter their play."""
