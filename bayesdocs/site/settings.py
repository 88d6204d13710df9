"""The few settings of mkdocs.yml that would not do what their manuals say."""

from collections.abc import Container, Iterable, Iterator

LANGUAGES = {"zh", "en"}


def refusals(
    languages: Iterable[str], features: Iterable[str], plugins: Container[str]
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
