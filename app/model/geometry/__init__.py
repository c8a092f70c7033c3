"""From scores and points to lines and pixels."""
