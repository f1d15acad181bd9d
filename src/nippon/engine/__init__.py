"""The rules, once, compiled. Private: programs use `nippon.Game`."""
