"""Every verb, once."""
