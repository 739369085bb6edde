"""From a reply's bytes to its verdict. Nothing here does I/O."""
