"""Models: the interface, the one that talks to providers, and what wraps them."""
