"""What a page states."""

from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from typing import TypeVar

from bayesdocs import Number
from bayesdocs.page.faults import Edit, Fault
from bayesdocs.page.formulas.events import Events
from bayesdocs.page.marks import Bound, Mark
from bayesdocs.page.numbers.comparisons import Comparison
from bayesdocs.page.numbers.numerals import Numeral
from bayesdocs.page.regions import Region
from bayesdocs.page.snippets import Session


@dataclass(kw_only=True, eq=False)
class Claim(Region):
    events: Events | None = None
    """The statement that holds where it stands."""


@dataclass(kw_only=True, eq=False)
class Markable(Claim):
    mark: Mark | None = None
    bounds: list[Bound] = field(default_factory=list)
    """The values of its mark. It has none if it is given, or if its binding is at fault."""


class Role(Enum):
    TEXT = auto()
    ATTRIBUTE = auto()
    """In an image's description, or the title of a link or a fence."""
    FIGURE = auto()
    ANSWER = auto()
    """The value that a reply of an answer box is for."""


@dataclass(eq=False)
class Quantity(Markable):
    """A number in digits or in words."""

    numeral: Numeral
    offsets: list[int] = field(default_factory=list)
    """Where each of its characters stands, as a mark or emphasis may stand between them."""
    comparison: Comparison | None = None
    exempt: bool = False
    """True of a label, a citation's year and the like, which need no mark."""
    role: Role = Role.TEXT


@dataclass(eq=False)
class Formula(Markable):
    tex: str
    """Character for character as at its place, but with spaces for the signs of a block quote."""
    whole: range = range(0)
    """Its place, with its $ signs."""


@dataclass(eq=False)
class Arithmetic(Region):
    """An equation of numerals in plain text, such as 9/59 ≈ 15.3%."""

    tex: str


@dataclass(eq=False)
class Link(Markable):
    """A link or an image."""

    address: str


@dataclass(eq=False)
class Figure(Claim):
    kind: str = ""
    things: str | None = None
    """What it counts, if not people: "planes", or with its measure word, "架飞机"."""
    names: dict[str, list[str]] = field(default_factory=dict)
    inputs: dict[str, list[Quantity]] = field(default_factory=dict)

    @property
    def priors(self) -> list[Numeral]:
        single = self._numerals("prior")
        return [*single, single[0].complement] if single else self._numerals("priors")

    @property
    def likelihoods(self) -> list[Numeral]:
        return self._numerals("likelihoods", "if_true", "if_false")

    def count(self, key: str) -> int | None:
        """Return the whole number on that line, if it has just one."""
        match self._numerals(key):
            case [Numeral(value=value, step=Fraction())] if value.exact.denominator == 1:
                return value.exact.numerator
        return None

    def _numerals(self, *keys: str) -> list[Numeral]:
        return [quantity.numeral for key in keys for quantity in self.inputs.get(key, [])]


@dataclass(eq=False)
class AnswerBox(Claim):
    replies: list[Quantity] = field(default_factory=list)
    """The value that each reply is for. The first is the right one."""

    @property
    def values(self) -> list[Number]:
        return [r.bounds[0].value if r.bounds else r.numeral.value for r in self.replies]


Kind = TypeVar("Kind", bound=Region)


@dataclass(eq=False)
class Page:
    source: str
    """As the file has it, with any BOM and CRLF."""
    marks: list[Mark]
    session: Session
    claims: list[Region] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    """What was found wrong while reading it, apart from its snippets."""
    has_unread_events: bool = False
    meta: dict[str, object] = field(default_factory=dict)
    """Its front matter."""
    body_start: int = 0
    """The offset of what follows the front matter."""
    text: str = ""
    """What every place refers to: `source` and then all that it includes.

    It has spaces for the author's comments, and $$ for the signs of a `math` fence.
    """
    order: list[int] = field(default_factory=list)
    """The offsets of `text` in the order of reading, without those of comments."""
    respellings: list[Edit] = field(default_factory=list)
    """What makes the build's parser read the text as the checks did."""
    included_at: dict[int, int] = field(default_factory=dict)
    """Included lines are numbered on from the file's last. For each, the line that includes it."""

    def owns(self, place: range) -> bool:
        """Say whether a place is in the file, and not in what it includes."""
        return max(place.start, place.stop) <= len(self.source)

    @property
    def is_draft(self) -> bool:
        return self.meta.get("draft") is True

    @property
    def is_pending(self) -> bool:
        return self.meta.get("translation") == "pending"

    def of(self, kind: type[Kind]) -> list[Kind]:
        return [claim for claim in self.claims if isinstance(claim, kind)]
