"""The `truestop` command."""
