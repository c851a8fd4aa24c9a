"""Lessons: their format, finding and loading them, and playing them."""
