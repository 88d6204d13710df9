"""Run, on a page with a plot, a script, two exercises and an example of the API."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_run import button, finish, python_files
from tests.support.project import BASE, build, tiny_project
from tests.support.server import Server

PAGE = """# Home {#home}

```python
import matplotlib.pyplot as plt
bag = [1, 2, 3, 4]
plt.plot(bag)
plt.show()
```

```python
bag.pop()
for _ in range(2):
    bag.pop()
print(bag)
```

??? solution "First"

    ```pycon
    >>> rate = 2
    ```

??? solution "Second"

    ```pycon
    >>> rate * 3
    6
    ```

```pycon
>>> from bayesdocs import Evidence, update
```

::: bayesdocs.update
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    pages = {"zh/index.md": PAGE, "en/index.md": PAGE}
    project = tiny_project(tmp_path_factory.mktemp("run"), pages)
    done = build(project)
    assert done.returncode == 0, done.stderr
    with Server(project / "site", BASE) as running:
        yield running


def test_a_plot_says_where_to_run_it_and_neither_it_nor_an_exercise_stops_the_rest(visit, server):
    page = visit("en/", touch=True, permissions=["clipboard-read"])
    plot, script, first, second, imports, *_, example = page.locator(".snippet").all()
    button(plot, "Run").tap()
    expect(plot).to_contain_text(re.compile("needs matplotlib.*run it on a computer"))
    assert not python_files(server)
    button(script, "Run").tap()
    assert finish(script) == "[1]\n"

    for title in ("First", "Second"):
        page.get_by_text(title, exact=True).tap()
    button(first, "Edit").tap()
    first.locator("textarea").fill("1 / 0")
    expect(first.locator("pre")).to_be_hidden()
    button(second, "Run").tap()
    assert finish(second) == "6\n"
    second.locator("textarea").fill("rate * 4")
    button(second, "Copy").tap()
    assert page.evaluate("navigator.clipboard.readText()") == "rate = 2\nrate * 4"

    button(imports, "Edit").tap()
    imports.locator("textarea").fill("1 / 0")
    button(example, "Run").tap()
    assert "%" in finish(example)
