"""Speed: two players race to be rid of their cards. See docs/play/speed.md."""
