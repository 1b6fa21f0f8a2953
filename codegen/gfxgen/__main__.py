import sys

from gfxgen.cli import main

sys.exit(main())
