"""`make bench`, and the browser and server that it shares with the browser tests."""
