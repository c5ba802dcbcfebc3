"""Django's backend for PostgreSQL, changed to outlast a failover."""
