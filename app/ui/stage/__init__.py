"""What the audience sees, and the screen that it is on."""
