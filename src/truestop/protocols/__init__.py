"""The wire protocols, and the fitting of a request to its model. Nothing here does I/O."""
