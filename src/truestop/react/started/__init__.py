"""Turns that run with no reader, and following them from any task, thread or process."""
