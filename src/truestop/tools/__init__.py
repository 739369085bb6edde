"""Functions as tools, and types as outputs: what a model is told of them, and how its JSON is checked."""
