"""Draw a page's live parts, so that they are complete before any script runs."""

import json
from html import escape

from bs4 import BeautifulSoup, Tag
from bs4.element import PreformattedString

from bayesdocs.site import code
from bayesdocs.site.node import Node


def draw(page: BeautifulSoup, node: Node, lang: str, *, runnable: bool) -> None:
    def widget(name: str, **props: object) -> PreformattedString:
        data = json.dumps(props | {"lang": lang}, ensure_ascii=False)
        return PreformattedString(
            f'<live-part data-widget="{name}" data-props="{escape(data)}" '
            f'data-search-exclude="true">{node.cached("draw", name, data)}</live-part>'
        )

    for index, fence in enumerate(page.select("div.figure")):
        lines = (line.partition(":") for line in fence.get_text().splitlines())
        inputs = {key.strip(): value.strip() for key, _, value in lines}
        fence.replace_with(widget("Figure", id=f"figure-{index}", lines=inputs))
    for index, box in enumerate(page.select(".admonition.answer")):
        replies = [_reply(item) for item in box.select("li")]
        box.replace_with(widget("Answer", id=f"answer-{index}", replies=replies))
    for place in page.select("div.calculator"):
        place.replace_with(widget("Calculator"))
    earlier: list[str] = []
    for block in page.select("div.language-pycon, div.language-python") if runnable else []:
        source = code.without_prompts(block.get_text())
        block["data-copy"] = code.self_contained(source, earlier)
        block.wrap(page.new_tag("div", attrs={"class": "snippet"})).append(
            widget("Snippet", code=source)
        )
        earlier.append(source)


def _reply(item: Tag) -> dict[str, object]:
    percent, _, text = item.get_text().partition("%")
    return {"percent": float(percent), "text": text.strip()}
