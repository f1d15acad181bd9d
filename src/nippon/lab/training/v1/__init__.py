"""The trainer of `nippon-network-1`, which finishes the runs in `nippon-training-1` folders."""
