"""The command line."""

import sys

from dramaloom.errors import DramaloomError, StoppedError


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Chinese must survive a pipe on a machine whose own encoding lacks it.
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        from dramaloom.cli.app import app

        app()
    except KeyboardInterrupt:
        print("dramaloom: interrupted.", file=sys.stderr)
        sys.exit(StoppedError.exit_status)
    except DramaloomError as error:
        print(f"dramaloom: {error}", file=sys.stderr)
        sys.exit(error.exit_status)
    except OSError as error:
        print(f"dramaloom: {error.filename or 'error'}: {error.strerror or error}", file=sys.stderr)
        sys.exit(StoppedError.exit_status)
