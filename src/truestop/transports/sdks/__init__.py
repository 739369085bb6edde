"""Bridges to the official SDK clients.

A bridge borrows its client's address, credentials and connections, and nothing else. The request is ours and the
reply comes back as bytes, so an SDK can neither drop a field, hide a reason, retry, nor run a function.
"""
