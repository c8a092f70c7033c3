"""From a table's columns to the scaled polynomial terms that are trained on."""
