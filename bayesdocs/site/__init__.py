"""Builds the site. Start at `plugin`: only it, `sources` and `workarounds` know MkDocs."""
