"""The Textual app, and the handling of the terminal under it. Only this package imports Textual."""
