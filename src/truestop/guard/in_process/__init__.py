"""The fronts inside a process. Each stands in for one library's way to send, and sends on through that same client."""
