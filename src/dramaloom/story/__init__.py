"""Plain data: idea, bible, outline, script, shot, fact and finding."""
