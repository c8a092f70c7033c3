"""Controls that know nothing of any one setting."""
