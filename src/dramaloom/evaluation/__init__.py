"""Judges, metrics, baselines and benchmark builders."""
