"""Telling people of their games and their accounts, by mail and by push."""
