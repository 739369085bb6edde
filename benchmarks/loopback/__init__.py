"""The mock provider. It runs in a process of its own, so that its CPU time is charged to no client."""
