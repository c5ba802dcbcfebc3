"""The routes about who someone is, and the base of every route."""
