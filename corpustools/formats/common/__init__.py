"""What the formats share. No format imports another."""
