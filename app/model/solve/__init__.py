"""Everything that makes Solve fast. The mathematics itself is in the folder above."""
