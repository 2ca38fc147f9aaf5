"""From batches to batches: ditto units, corrections, idioms and reduction."""
