"""One module for each command. Whatever needs Z3 is imported inside the command, for a quick start."""
