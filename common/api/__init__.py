"""What all routes of the API are made of."""
