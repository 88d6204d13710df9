"""The error for names that no statement of events explains. One error tells of them all."""

from typing import NamedTuple


class Name(NamedTuple):
    text: str
    is_event: bool


class Unstated(ValueError):
    """Some names have no meaning."""

    def __init__(self, *names: Name) -> None:
        self.names = tuple(dict.fromkeys(names))

    def __str__(self) -> str:
        events = [name.text for name in self.names if name.is_event]
        quantities = [name.text for name in self.names if not name.is_event]
        messages = []
        if events:
            noun, pronoun = ("events", "each") if len(events) > 1 else ("event", "it")
            messages.append(
                f"the {noun} {_have_no_meaning(events)}; name {pronoun} on a `hypothesis:` or "
                "`evidence:` line of an <!--events … --> comment above"
            )
        if quantities:
            lines = _listed([f"`symbol: {name} = …`" for name in quantities])
            messages.append(
                f"{_have_no_meaning(quantities)}; add {lines} to an <!--events … --> comment "
                "above, or state the events that define it"
            )
        return ". Also, ".join(messages)


def _have_no_meaning(names: list[str]) -> str:
    return f"{_listed(names)} {'have' if len(names) > 1 else 'has'} no stated meaning"


def _listed(texts: list[str]) -> str:
    *others, last = texts
    return f"{', '.join(others)} and {last}" if others else last
