"""The token model that stands between all readers and writers. Start with `batch`."""
