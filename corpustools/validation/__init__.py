"""Checking annotation against other annotation, against a conversion, and against itself."""
