"""`python -m benchmarks NAME`. Importing a module adds its benchmarks to the command."""

from benchmarks import advice, agents, deals, hints, library, reviews, solver, static_site, table  # noqa: F401
from benchmarks.command import app

if __name__ == "__main__":
    app(prog_name="python -m benchmarks")
