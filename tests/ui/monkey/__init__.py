"""A seeded monkey at the real window. For a long run: `python -m tests.ui.monkey --help`."""
