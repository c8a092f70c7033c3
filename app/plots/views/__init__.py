"""A module for each view, and the parts that they share."""
