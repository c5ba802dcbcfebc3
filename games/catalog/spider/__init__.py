"""Spider: a solitaire of two decks. See docs/spider.md."""
