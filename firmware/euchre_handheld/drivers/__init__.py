"""Code that speaks to the pins, the bus and the clock."""
