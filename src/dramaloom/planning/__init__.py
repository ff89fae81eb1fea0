"""From an idea to episode outlines and their goal tree."""
