"""The few settings of mkdocs.yml that would not do what their manuals say."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

LANGUAGES = {"zh", "en"}
_SHOWING_EVERY_CELL = {"show_input": True, "no_input": False, "remove_tag_config": {}}


def refusals(
    languages: Iterable[str], features: Iterable[str], plugins: Mapping[str, Any]
) -> Iterator[str]:
    for language in sorted(set(languages) - LANGUAGES):
        yield (
            f"the site speaks zh and en. The language {language} needs its own words in each "
            "say(…) of bayesdocs/web and docs/theme/overrides, its drill stories, its number "
            "words in bayesdocs/page/numbers, and then a place in bayesdocs/site/settings.py."
        )
    for feature in features:
        if feature.startswith("navigation.instant"):
            yield (
                f"remove the feature {feature}. Each page brings its own formula fonts and "
                "widgets, which instant loading would leave behind."
            )
        elif feature.startswith("search."):
            yield f"remove the feature {feature}. The site has a search box of its own."
    if "material/search" in plugins:
        yield "remove the plugin search. The site writes an index of its own for each language."
    if "material/blog" in plugins:
        yield (
            "remove the plugin blog. It knows nothing of the two languages' folders, and its "
            "excerpts would go unchecked. Write a post as an ordinary page."
        )
    for option, usual in _SHOWING_EVERY_CELL.items() if "mkdocs-jupyter" in plugins else ():
        if plugins["mkdocs-jupyter"].config[option] != usual:
            yield (
                f"remove mkdocs-jupyter's option {option}. A notebook's page and its download "
                "have every cell, so that a reader can run it."
            )
