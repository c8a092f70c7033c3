"""Qt without widgets: the store, undo and the player."""
