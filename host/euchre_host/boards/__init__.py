"""Board files: reading, checking and drawing them."""
