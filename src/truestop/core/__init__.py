"""The values and errors that every other layer shares."""
