"""The features as data, and the conformance suite that is made from them.

The features: `scenarios` reads them, `steps` is their vocabulary, and a `story` is what one has done so far.

The suite, each part resting on those before it:

- `protocol`: the messages that the runner and an adapter exchange.
- `reference/`: the reference engine's answers to them.
- `cases/`: the questions to ask about a sheet.
- `running/` puts those to another engine and explains its failures; `export/` writes them as files.
- `discovery/` works out the sheet that an engine plays.

`kits/` holds adapters for an author to start from.
"""
