"""Spit in the Ocean: draw poker with one shared, wild card. See docs/play/spit-in-the-ocean.md."""
