"""Other published ways of writing a long story, given our cast sheet, format and length."""
