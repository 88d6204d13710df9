"""Hold a calculator link to its mark and to the statement of events."""

from collections.abc import Iterator
from fractions import Fraction
from math import lcm
from urllib.parse import urlsplit

from bayesdocs import Number
from bayesdocs.checks import quantities
from bayesdocs.page.calculator import CELLS, LOOKS, MAX_LOOKS, Entry, Query
from bayesdocs.page.claims import Link
from bayesdocs.page.faults import Edit, Fault
from bayesdocs.page.formulas import meaning
from bayesdocs.page.formulas.events import key, symbol_for
from bayesdocs.page.marks import Bound
from bayesdocs.page.numbers.numerals import Form, Numeral

_MODES = [
    {"prior", "sensitivity", "specificity"},
    {"prior", "sensitivity", "fpr"},
    {"prior", "lr"},
    {"prior", "lrneg"},
    {"prior", "lr", "lrneg"},
    {"prior", *CELLS},
    {*CELLS},
    {"p", "l"},
]


def check(link: Link) -> Iterator[Fault]:
    query, is_ours = Query.of(link.address), not urlsplit(link.address).netloc
    if is_ours and query.texts("unit") not in ([], ["decimal"], ["percent"]):
        raise ValueError("a link's unit is unit=decimal or unit=percent")
    if is_ours and query.is_ambiguous:
        yield _ambiguous(link, query)
        return
    if wrong := _wrong(link, query):
        values = {entry: bound.value for entry, bound, _ in wrong}
        message = "; ".join(dict.fromkeys(message for _, _, message in wrong))
        yield Fault(link.line, message, mends=_mends(link, query.with_values(values)))
    elif is_ours and query.texts("h") and query.texts("tp") and not _is_given(link):
        yield from _table(link, query)


def _wrong(link: Link, query: Query) -> list[tuple[Entry, Bound, str]]:
    return [
        (entry, bound, message)
        for entry, bound in _held(link, query)
        if (message := quantities.compare(entry.shown, bound, exactly=True))
    ]


def _mends(link: Link, new: str | None) -> tuple[Edit, ...]:
    old = urlsplit(link.address).query
    if not new or len(link.place) != len(link.address):
        return ()
    return (Edit(link.place, link.address.replace(f"?{old}", f"?{new}", 1)),)


def _ambiguous(link: Link, query: Query) -> Fault:
    """The unit is certain if the link's values are right in that one alone."""
    fitting = [unit for unit in ("decimal", "percent") if not _wrong(link, query.in_unit(unit))]
    says = "the link's numbers up to 1 could be decimals or percentages; add"
    if len(fitting) != 1:
        return Fault(link.line, f"{says} &unit=decimal or &unit=percent", is_wrong=False)
    mends = _mends(link, "&".join(query.in_unit(fitting[0]).written))
    return Fault(link.line, f"{says} &unit={fitting[0]}", is_wrong=False, mends=mends)


def _is_given(link: Link) -> bool:
    return bool(link.mark and link.mark.is_given)


def _held(link: Link, query: Query) -> Iterator[tuple[Entry, Bound]]:
    """Pair each number with what it must be."""
    is_named = query.texts("h") and not urlsplit(link.address).netloc
    if _is_given(link) or not (link.mark or is_named):
        return
    entries = query.numbers()
    if is_named:
        _check_shape(query, entries)
    has_counts = any(entry.key in {"seen", *CELLS} for entry in entries)
    if has_counts and not link.mark:  # the events state rates, and no counts
        raise ValueError(quantities.unbound([link.address]))
    if link.bounds:
        yield from zip(entries, _by_key(entries, link), strict=True)
    if is_named and any(entry.key == "seen" for entry in entries):
        _check_order(link, query.texts("h"))
    elif is_named and not has_counts:
        for name in dict.fromkeys(entry.key for entry in entries):
            own, stated = [each for each in entries if each.key == name], _stated(name, link, query)
            if len(own) != len(stated):
                raise ValueError(f"the link needs {name}= {len(stated)} time(s)")
            are_weights = name == "p" and query.has_weights
            yield from zip(own, _as_weights(own, stated) if are_weights else stated, strict=True)


def _by_key(entries: list[Entry], link: Link) -> list[Bound]:
    """`test.sensitivity` is for the key of that name, wherever it stands. The rest go in order."""
    names, bounds = [entry.key for entry in entries], link.bounds
    if len(bounds) != len(names):
        raise ValueError(f"{link.address} needs {len(names)} bound value(s), but has {len(bounds)}")
    by_last_word = {bound.expression.rpartition(".")[2]: bound for bound in bounds}
    keyed = {word: bound for word, bound in by_last_word.items() if names.count(word) == 1}
    rest = [bound for bound in bounds if bound not in keyed.values()]
    if len(keyed) + len(rest) != len(names):
        return bounds
    return [keyed[name] if name in keyed else rest.pop(0) for name in names]


def _check_shape(query: Query, entries: list[Entry]) -> None:
    """With names, the link must hold a whole problem."""
    clues, seen = query.texts("e"), query.texts("seen")
    if not clues:
        raise ValueError("the link must name its evidence with e=")
    if len(seen) not in {0, len(clues)} or not all(map(_can_be_seen, seen)):
        raise ValueError(
            "the link needs seen=yes, no, unknown or a count such as 4of20, of at most "
            f"{MAX_LOOKS:,} looks, for each e=, or for none"
        )
    keys = dict.fromkeys(entry.key for entry in entries if entry.key != "seen")
    if set(keys) not in _MODES:
        raise ValueError(f"the calculator takes no problem as {', '.join(keys) or 'names alone'}")
    if set(keys) == {"prior", "lrneg"} and set(seen) != {"no"}:
        raise ValueError("a link with lrneg= and no lr= needs seen=no")
    if len(query.texts("h")) > 2 and "p" not in keys:
        raise ValueError("a link with more than two hypotheses needs p= and l= for each")


def _check_order(link: Link, names: list[str]) -> None:
    """With repeated looks a mark holds the numbers, so only their order ties them to the names."""
    stated = link.events.hypotheses if link.events and not link.events.variable else ()
    are_stated = [key(name) in map(key, each) for name, each in zip(names, stated, strict=False)]
    if stated and (len(names) != len(stated) or not all(are_stated)):
        raise ValueError("the link must name each of the stated hypotheses, in their order")


def _can_be_seen(text: str) -> bool:
    if looks := LOOKS.fullmatch(text):
        return max(int(looks[1]), 1) <= int(looks[2]) <= MAX_LOOKS
    return text in {"yes", "no", "unknown"}


def _stated(name: str, link: Link, query: Query) -> list[Bound]:
    """Return what the events make the values of one key."""
    assert link.events
    world, hypotheses, clues = meaning.on_the_page(link.events), query.texts("h"), query.texts("e")
    world.require(*hypotheses, *clues)
    if len({world.event(symbol_for(each)) for each in hypotheses}) != len(link.events.hypotheses):
        raise ValueError("the link must name each of the stated hypotheses")
    chance, (yes, no, *_) = world.chance, hypotheses
    match name:
        case "prior" | "p":
            return [chance(each) for each in (hypotheses if name == "p" else [yes])]
        case "sensitivity":
            return [chance(clues[0], yes)]
        case "specificity":
            return [chance(f"¬{clues[0]}", no)]
        case "fpr":
            return [chance(clues[0], no)]
        case "lr" | "lrneg":
            seen = clues if name == "lr" else [f"¬{clue}" for clue in clues]
            return [Bound("the ratio", chance(e, yes).value / chance(e, no).value) for e in seen]
    return [chance(clue, hypothesis) for clue in clues for hypothesis in hypotheses]


def _as_weights(entries: list[Entry], priors: list[Bound]) -> list[Bound]:
    """Scale the priors to the weights' own sum, or else to the least whole numbers."""
    total = sum(entry.shown.value.exact for entry in entries)
    if not total or any((prior.value.exact * total * 10**9).denominator > 1 for prior in priors):
        total = Fraction(lcm(*(prior.value.exact.denominator for prior in priors)))
    return [Bound(f"{name} × {Number(total)}", Number(p.exact * total)) for name, p in priors]


def _table(link: Link, query: Query) -> Iterator[Fault]:
    """The mark holds a table's counts, and the events hold the rates that they come to."""
    shown = {entry.key: entry.shown for entry in query.numbers()}
    tp, fp, fn, tn = (shown[cell].value for cell in CELLS)
    rates = {
        "prior": shown.get("prior") or _share("a prevalence", tp + fn, fp + tn),
        "sensitivity": _share("a sensitivity", tp, fn),
        "fpr": _share("a false-positive rate", fp, tn),
    }
    for name, rate in rates.items():
        if message := quantities.compare(rate, _stated(name, link, query)[0], exactly=True):
            yield Fault(link.line, message)


def _share(name: str, part: Number, rest: Number) -> Numeral:
    return Numeral(f"{name} of {part}/{part + rest}", part / (part + rest), Form.FRACTION)
