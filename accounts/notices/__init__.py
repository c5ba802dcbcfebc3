"""The outbox, and the channels by which its notices leave."""
