"""The ledger, goal retrieval, trope memory and the shot graph. No model and no files."""
