"""What a worker does. A trial takes a driver class and the mock's address, and checks that its payload arrived."""
