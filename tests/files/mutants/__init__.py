"""Damaged files at the real window. For a long run: `python -m tests.files.mutants --help`."""
