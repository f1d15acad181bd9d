"""The arena, benchmarks and other long experiments, on one machine or many."""
