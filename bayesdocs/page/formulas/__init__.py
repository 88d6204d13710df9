"""A formula goes from `tokens`, by `tex` and `grammar`, to a `tree`; `events` give it `meaning`."""
