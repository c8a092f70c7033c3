"""Times the real window and the command line beside their peers. Run it with `./run bench`."""
