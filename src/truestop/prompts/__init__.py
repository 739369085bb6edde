"""What is asked of a model, in no provider's terms, and histories as other libraries and files hold them."""
