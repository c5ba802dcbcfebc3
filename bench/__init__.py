"""Measurements, each beside a baseline. docs/develop/performance.md has the figures."""
