"""What a page states, and what can be wrong with it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

Namespace = dict[str, Any]
GIVEN = "given"


class Fault(NamedTuple):
    line: int
    message: str


@dataclass
class Claim:
    """A numeral, formula, link, fence or other part of a page that its twin must have too."""

    kind: str
    text: str
    line: int
    section: str
    place: str = ""
    """Where in a list, table or figure it stands, or a fence's language."""
    mark: str | None = None
    """The comment after it: `=expression`, or `given`."""
    exempt: bool = False
    """True in a link's text and in the bibliography, where no mark is needed."""


@dataclass
class Page:
    source: str
    claims: list[Claim] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    """What was found wrong while reading it."""

    def of(self, *kinds: str) -> list[Claim]:
        return [claim for claim in self.claims if claim.kind in kinds]
