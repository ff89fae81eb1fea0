"""Dramaloom: from an idea to a whole vertical microdrama."""
