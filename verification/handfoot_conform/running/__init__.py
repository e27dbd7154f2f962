"""Puts the cases to another engine, and explains its failures.

The `runner` asks an adapter, which is usually in a `process` of its own. The `report` has each rule's
failure cut short by `shrink`, and any `diagnosis` of an option that the engine plays otherwise. `describe`
puts a failure into the players' notation, and `files` has the known failures and the JUnit report.
"""
