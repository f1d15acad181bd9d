"""The public Python API, which `nippon` exports."""
