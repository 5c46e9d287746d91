"""`python -m fleetglm` is the `fleetglm` command."""

import sys

from fleetglm.cli import main

if __name__ == "__main__":
    sys.exit(main())
