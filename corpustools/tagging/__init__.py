"""The taggers. Each method makes a lattice of candidates, and one decoder chooses among them."""
