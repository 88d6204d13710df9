"""Numbers as a page writes them, in digits or in words. Start at `finding.find`."""
