"""The features as data, their links to the rules, and the conformance suite."""
