"""Calls to a program's own address, as standardwebhooks.com describes them."""
