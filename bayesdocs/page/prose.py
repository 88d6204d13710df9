"""Find the claims within one run of text, and give each the mark that follows it."""

import re
from dataclasses import dataclass

from bayesdocs import Odds
from bayesdocs.page.claims import Formula, Link, Markable, Page, Quantity, Role
from bayesdocs.page.faults import Fault
from bayesdocs.page.flat import Flat
from bayesdocs.page.marks import Mark
from bayesdocs.page.numbers import comparisons, finding, labels, units, words
from bayesdocs.page.numbers.numerals import Numeral

RAW = re.compile(
    r"\\[a-z]{2,}|\$(?!\d)|\[\^|\][(\[]|\*\*|~~|\|:?--|^(?:!!!|\?\?\?) |```", re.MULTILINE
)
"""Markdown or TeX that shows as it was typed."""
_CITATION = re.compile(r"[(（](?:1[5-9]|20)\d\d[a-z]?[)）]")  # (2019a)
# In a citation or a link's text, a number that a word follows counts something.
_COUNTS = re.compile(r" ?(?:(?!and )[a-z]{3}|[^\W\da-zA-Z页卷期版年章节课题])")
_ENDS_IN_A_NUMBER = re.compile(r"(?<![_^\d])\d+$")  # the TeX p = 15, and not H_1


@dataclass
class Run:
    flat: Flat
    page: Page
    in_footnote: bool

    def read(self) -> None:
        """Add the numbers to the text's `spans`, and the faults to the page's."""
        text = self.flat.text
        if raw := RAW.search(text):
            self._fault(self.flat.line(raw.start()), f"{raw[0].strip()} would show as it is typed")
        for claim, span in self.flat.spans.items():
            is_open = isinstance(claim, Formula) and _ENDS_IN_A_NUMBER.search(claim.tex)
            if is_open and (unit := units.UNIT.match(text, span.stop)):
                advice = "write one or the other"
                self._fault(claim.line, f"{unit[0].strip()} is no part of the formula; {advice}")
        labelled = labels.find(text)
        for span, shown in finding.find(text, {at for at, _ in self.flat.marks}):
            self._add(shown, span, labels.around(span, labelled))
        for at, mark in self.flat.marks:
            self._attach(mark, len(text[:at].rstrip()))

    def _fault(self, line: int, message: str) -> None:
        self.page.faults.append(Fault(line, message, is_wrong=False))

    def _add(self, shown: Numeral, span: range, label: range | None = None) -> Quantity:
        flat, offsets = self.flat, self.flat.offsets[span.start : span.stop]
        quantity = Quantity(
            shown,
            offsets,
            comparisons.find(flat.text, span),
            exempt=bool(label) or self._is_reference(shown, span),
            role=Role.ATTRIBUTE if any(span.start in a for a in flat.attributes) else Role.TEXT,
            line=flat.line(span.start),
            place=range(offsets[0], offsets[-1] + 1),
        )
        tail = finding.TAIL.match(flat.text, span.stop)
        flat.spans[quantity] = range(span.start, tail.end() if tail else (label or span).stop)
        return quantity

    def _is_reference(self, shown: Numeral, span: range) -> bool:
        """Say whether it is the year or page of a citation, or of a link's text."""
        if not re.fullmatch(r"[\d:]+", shown.text) or _COUNTS.match(self.flat.text, span.stop):
            return False
        return bool(self.in_footnote and _CITATION.search(self.flat.text)) or any(
            isinstance(link, Link) and span.start in text and "?" not in link.address
            for link, text in self.flat.spans.items()
        )

    def _attach(self, mark: Mark, end: int) -> None:
        """A mark belongs to the last thing that it follows, or that it stands within."""
        owners = [claim for claim, span in self.flat.spans.items() if end - 1 in span]
        line = self.flat.source.line(mark.place.start)
        if not owners and (count := words.count_at_end(self.flat.text[:end])):
            owners = [self._add(count, range(end - len(count.text), end))]
        if mark.events is not None:
            self._fault(line, "a statement of events needs a blank line before and after it")
        elif not owners or owners[-1].mark:
            self._fault(line, f"{mark.text} must come right after a number, a formula or a link")
        else:
            self._bind(owners[-1], mark)

    def _bind(self, owner: Markable, mark: Mark) -> None:
        owner.mark = mark
        try:
            owner.bounds = [] if mark.binding is None else self.page.session.bind(mark.binding)
        except ValueError as error:
            self._fault(owner.line, str(error))
        if isinstance(owner, Quantity) and (mark.is_given or len(owner.bounds) == 2):
            self._share_with_start_of_range(owner)
        elif isinstance(owner, Quantity) and len(owner.bounds) == 1:
            self._join_odds(owner)

    def _join_odds(self, end: Quantity) -> None:
        """Only its mark can tell the odds "2 to 11" from a range."""
        spans = self.flat.spans
        is_odds = isinstance(end.bounds[0].value, Odds)
        for start in [each for each in spans if isinstance(each, Quantity) and not each.mark]:
            if odds := finding.odds(
                self.flat.text, spans[start], spans[end], is_bound_to_odds=is_odds
            ):
                joined = self._add(odds, range(spans[start].start, spans[end].stop))
                joined.mark, joined.bounds = end.mark, end.bounds
                del spans[start], spans[end]
                return

    def _share_with_start_of_range(self, end: Quantity) -> None:
        for start, span in self.flat.spans.items():
            sign = finding.RANGE_SIGN.fullmatch(
                self.flat.text, span.stop, self.flat.spans[end].start
            )
            if sign and isinstance(start, Quantity) and not start.mark:
                start.mark, start.bounds, end.bounds = end.mark, end.bounds[:1], end.bounds[1:]
