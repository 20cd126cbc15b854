"""What is kept in flash. docs/storage.md gives the formats and their bounds."""
