"""The parts of the benchmark. Each has `measure(bench)`, which sends trials to workers and judges the results."""
