"""The benchmark. `run.py` lists its rows, and docs/performance.md gives the method of each."""
