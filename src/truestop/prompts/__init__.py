"""What is asked of a model, in no provider's terms."""
