"""`python -m euchre_host` is the `euchre` command."""

import sys

from .cli import main

sys.exit(main())
