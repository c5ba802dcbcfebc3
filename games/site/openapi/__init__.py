"""The OpenAPI document. drf-spectacular reads the routes, and these modules add the rest."""
