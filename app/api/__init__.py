"""A source and options become a trained model. The command line is a thin layer over this."""
