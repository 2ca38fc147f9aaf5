"""Tagsets, maps and idiom lists, which are YAML. They know nothing of the formats of corpora."""
