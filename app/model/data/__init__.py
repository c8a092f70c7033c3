"""Points and where they come from: generated, built in, split and resampled."""
