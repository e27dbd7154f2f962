"""Puts the cases to another engine, and explains its failures.

The `runner` asks an adapter, which is usually in a `process` of its own. `tracing` and `scoring` ask more, to find each
place where a failure departs from the rules, and `symptoms` names those. `fit` looks for a `diagnosis`: an option that
the engine plays otherwise. `problems` gathers the failures by cause, each with an example cut short by `shrink`, and
the `report` sums up. `describe` puts a failure into the players' notation, and `files` has the lists and JUnit.
"""
