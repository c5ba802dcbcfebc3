"""The REST API: parse a request, call a service, render the answer."""
