"""The measurements behind docs/figures.md. `python -m benchmarks` lists them."""
