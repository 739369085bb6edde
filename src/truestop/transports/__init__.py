"""Moving a request to a server and its reply back, directly or through an official SDK client."""
