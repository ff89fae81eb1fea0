"""One typed question to a model, paid for once."""
