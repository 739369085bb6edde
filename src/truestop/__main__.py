from truestop.cli.main import main

raise SystemExit(main())
