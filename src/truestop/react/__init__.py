"""The executor: a model, tools, and a loop that knows why it ended. It knows no provider."""
