"""Spit in the Ocean: draw poker with one shared, wild card. See docs/spit-in-the-ocean.md."""
