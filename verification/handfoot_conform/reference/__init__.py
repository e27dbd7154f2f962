"""The reference engine behind the protocol.

`wire` turns the engine's things into JSON and back, `answers` answers each kind of request, and
`adapter` serves those answers. `compare` says what another engine's answer must have in common with them.
`later` names what the protocol has gained since its first release.
"""
