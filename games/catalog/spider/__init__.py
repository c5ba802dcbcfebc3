"""Spider: a solitaire of two decks. See docs/play/spider.md."""
