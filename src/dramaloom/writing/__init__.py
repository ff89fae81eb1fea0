"""Scene plans, drafts, fact extraction, checks and mends."""
