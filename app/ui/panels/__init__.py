"""The groups of controls beside the canvas."""
