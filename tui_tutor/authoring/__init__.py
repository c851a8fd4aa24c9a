"""Tools for whoever writes lessons: a starter file, the schema, and the checker."""
