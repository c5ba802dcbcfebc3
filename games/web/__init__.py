"""The web client. Its pages are shells: their scripts do everything through the public API."""
