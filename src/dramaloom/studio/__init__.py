"""The studio: a local web app on the same verbs as the command line."""
