"""From a scene to a file. `formats.py` has the table of formats."""
