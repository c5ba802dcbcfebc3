"""Measurements, each beside a baseline. docs/performance.md has the figures."""
