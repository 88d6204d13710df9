"""What axe-core finds wrong with an open page, by WCAG 2.2 AA or by the rules named."""

from tests.support.project import ROOT

AXE = """async rules => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  // An owner cannot help these: Material gives two no names, and pandas chooses a Styler's colours.
  const exclude = [".md-annotation__index", ".task-list-control", ".cell-output [id^=T_]"];
  const options = { runOnly: rules ?? tags, resultTypes: ["violations"] };
  const { violations } = await axe.run({ exclude }, options);
  return violations.flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html.slice(0, 120)}`));
}"""


def violations(page, rules=None):
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    return page.evaluate(AXE, rules)
