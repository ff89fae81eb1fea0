"""Continuity by rule, in English, for models too small to be trusted with a description."""
