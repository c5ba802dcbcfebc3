"""Spite and Malice: be first to empty your pay-off pile. See docs/play/spite-and-malice.md."""
