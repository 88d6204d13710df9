"""Measure a formula of the screening lesson in em, in any browser."""

import pytest

MEASURE = """() => {
  const formula = document.querySelector('mjx-container[data-text^="P(+) = 0.9"]');
  const em = parseFloat(getComputedStyle(formula).fontSize);
  const box = selector => formula.querySelector(selector).getBoundingClientRect();
  // An empty inline block stands on the baseline.
  formula.querySelector("mjx-mn").insertAdjacentHTML("beforeend", "<b style='display: inline-block'>");
  return { height: (box("b").top - box("mjx-mn").top) / em, space: box("mjx-break").width / em };
}"""
# The height of Computer Modern's digits, and the thick space before a relation, to about a pixel.
AS_IN_TEX = pytest.approx({"height": 0.666, "space": 5 / 18}, abs=0.06)
