"""A whole site on loopback, and players for it. The fault test uses it too."""
