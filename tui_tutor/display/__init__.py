"""The full-screen app without a terminal: pages that take keys and draw into cells."""
