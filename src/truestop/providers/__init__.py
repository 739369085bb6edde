"""Who offers what: vendors, model families and prices, as rows of data."""
