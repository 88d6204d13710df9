import pytest


@pytest.mark.editorial
def test_our_own_pages_ask_no_other_host(visit, paths, mishaps):
    """Few other hosts can be relied on in mainland China."""
    for path in paths:
        page = visit(path)
        page.wait_for_load_state("networkidle")
        page.close()
        assert mishaps == [], path
