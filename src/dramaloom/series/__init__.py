"""The series folder, and what is missing, stale or edited in it."""
