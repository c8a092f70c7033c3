"""Graphics scenes that draw a Frame, and their export."""
