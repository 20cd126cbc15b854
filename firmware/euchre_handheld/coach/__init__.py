"""What the table and the features share of Expert's advice: grades, reasons and the rating's upkeep."""
