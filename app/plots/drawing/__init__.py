"""What plots are made of: layers, axes, markers and lines."""
