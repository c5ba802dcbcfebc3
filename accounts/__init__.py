"""Who someone is: users, guests, passwords, tokens and apps. It knows nothing of games."""
