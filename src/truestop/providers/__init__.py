"""Wire protocols and the vendors that speak them. Nothing here does I/O."""
