"""The notices of all that the site ships."""

from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path

from fontTools.ttLib import TTFont

from bayesdocs.site.typeset import FONTS


def write(root: Path, summary: Path, site: Path) -> None:
    """Write our summary, with the licences that no package gives, and then those that do."""
    npm, icons = root / "node_modules", files("material") / "templates/.icons"
    texts = {
        "bayesdocs": _from_wheel("bayesdocs"),
        "Material for MkDocs": _from_wheel("mkdocs-material"),
        "Material Design Icons": (icons / "material/LICENSE").read_text("utf-8"),
        "Octicons": (icons / "octicons/LICENSE").read_text("utf-8"),
        "mkdocstrings-python": _from_wheel("mkdocstrings-python"),
        "Preact": (npm / "preact/LICENSE").read_text("utf-8"),
        "Fraction.js": (npm / "fraction.js/LICENSE").read_text("utf-8"),
        "New Computer Modern": TTFont(root / FONTS / "mjx-ncm-n.woff2")["name"].getDebugName(0),
        "Apache-2.0": (npm / "mathjax/LICENSE").read_text("utf-8"),
    }
    sections = (f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in texts.items())
    (site / "notices.txt").write_text("\n\n".join([summary.read_text("utf-8"), *sections]), "utf-8")


def _from_wheel(package: str) -> str | None:
    return distribution(package).read_text("licenses/LICENSE")
