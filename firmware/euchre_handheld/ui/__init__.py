"""What screens are made from. It knows nothing of the table."""
