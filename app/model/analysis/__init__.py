"""What can be worked out from a frame, and said about it."""
