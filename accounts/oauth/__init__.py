"""Other people's apps, which act for a player by OAuth 2. django-oauth-toolkit keeps them."""
