"""Graphics scenes that draw a Frame."""
