"""`python -m floorman_ui` is the `floorman` script."""

from floorman_ui.launch import main

raise SystemExit(main())
