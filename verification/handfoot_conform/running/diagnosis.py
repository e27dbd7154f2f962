"""An option that an engine seems to play otherwise than its sheet says. `fit` finds them."""

from dataclasses import dataclass

from handfoot.cards import card_name
from handfoot.occasions import ALWAYS, When
from handfoot.options import OPTIONS, VALUES, Slot
from handfoot.options.change import Change
from handfoot.sheets.writer import part_key, toml_line
from handfoot.words import capital
from handfoot_conform.running.runner import CaseResult


@dataclass(frozen=True)
class Diagnosis:
    slot: Slot
    change: Change  # to that slot, and to any that follows it
    scope: When
    explains: tuple[CaseResult, ...]
    exact: bool = True  # no other value of the option explains as much

    @property
    def name(self) -> str:
        key, part = self.slot
        return f"{key}.{part_key(part)}" if part and key in OPTIONS else key

    @property
    def sentence(self) -> str:
        return f"{capital(self.summary)}."

    @property
    def summary(self) -> str:
        (key, part), where = self.slot, f" {self.scope}".rstrip()
        if key not in OPTIONS:
            return f'your engine seems to lack the condition "{part}"{where}'
        label = f"Value of {card_name(str(part), plural=True)}" if key == VALUES else OPTIONS[key].label
        values = self.change[self.slot], self.slot.written_in(self.explains[0].case.rules)
        theirs, ours = ("none" if value is None else OPTIONS[key].kind.words(value) for value in values)
        roughly = "" if self.exact else " (other values fit too)"
        return f'your engine seems to play "{label}: {theirs}"{where}{roughly}, not "{ours}"'

    @property
    def line(self) -> str:
        """What a sheet would say; nothing, where that takes a schedule or taking a statement out."""
        value = self.change[self.slot]
        if value is None or self.scope != ALWAYS:
            return ""
        return toml_line(self.name, value)
