import json
import subprocess
import sys
from pathlib import Path


def test_every_case_runs_and_reports():
    done = subprocess.run(
        [sys.executable, "-m", "tests.benchmarks", "--quick", "--json"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stderr
    rows = {row["case"]: row for row in json.loads(done.stdout)}
    assert {"frame-200", "load-solve-50000", "solve", "start", "freeze"} <= rows.keys()
    for row in rows.values():
        assert {"median_ms", "p95_ms", "baseline_ms", "ratio"} <= row.keys()
        assert row["median_ms"] > 0
