"""`python -m dramaloom`."""

from dramaloom.cli import main

main()
