"""Spite and Malice: be first to empty your pay-off pile. See docs/spite-and-malice.md."""
