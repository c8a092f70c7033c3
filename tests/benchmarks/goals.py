"""What each case is meant to reach, and whether it did."""

from fnmatch import fnmatchcase

# The least ratio to the baseline. The first pattern that fits a case counts.
RATIOS = {
    "frame-200": 7,
    "frame-5000x4": 6,
    "frame-100000": 20,
    "frame-4k-5000x4": 8,
    "frame-4k*": 10,
    "frame-3d": 5,
    "frame-compare-4": 6,
    "drag-solve-200 *": 7,
    "load-solve-50000": 5,
    "solve": 2.5,
    "solve *": 1,
}
LONGEST_FREEZE_MS = 100
SLOWEST_START, MOST_MIB = 1.3, 141  # the time is a multiple of an empty window's


def verdict(row):
    """The fields `goal` and `met`, for a case that has a goal."""
    case = row["case"]
    if case == "freeze":
        return {"goal": f"{LONGEST_FREEZE_MS} ms", "met": row["median_ms"] <= LONGEST_FREEZE_MS}
    if case == "start":
        met = row["median_ms"] <= SLOWEST_START * row["baseline_ms"]
        goal = f"{SLOWEST_START}x the time, {MOST_MIB} MiB"
        return {"goal": goal, "met": met and row["memory_mib"] <= MOST_MIB}
    for pattern, least in RATIOS.items():
        if row["ratio"] and fnmatchcase(case, pattern):
            return {"goal": f"{least}x", "met": row["ratio"] >= least}
    return {}
