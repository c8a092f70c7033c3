"""The lecture: losses, penalties, the objective and its optimisers. No Qt."""
