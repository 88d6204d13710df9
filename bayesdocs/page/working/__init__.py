"""A binding's arithmetic, as the package itself does it. Start at `explain.notes`."""
