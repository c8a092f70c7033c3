"""An experiment, the run that trains it, and the moments that are kept of it."""
