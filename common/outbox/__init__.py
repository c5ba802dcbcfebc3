"""Sending things out of the site: rows that wait, and the channels that carry them."""
