"""Readers and writers of scripts, shot lists and ideas."""
