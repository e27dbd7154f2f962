"""A round in play. `referee.play` is the one door through which a `State` changes."""
