"""A turn for another program's request. It knows no server: it is given a way to send, and a place to write."""
