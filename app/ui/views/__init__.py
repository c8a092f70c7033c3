"""Plots on screen, and the pointer on them."""
