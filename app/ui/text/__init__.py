"""The window's words, and their language."""
