"""The mathematics. No Qt."""
