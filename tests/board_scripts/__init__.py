"""Programs that the tests in on_board run on MicroPython, linked and packed as the firmware is."""
