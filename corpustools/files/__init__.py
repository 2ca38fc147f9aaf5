"""Files as streams of UTF-8: finding, decompressing and decoding inputs, and writing output safely."""
