"""Logit Lab shows logistic regression learning."""
