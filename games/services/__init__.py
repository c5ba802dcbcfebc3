"""Lock, load, decide, append: one transaction each."""
