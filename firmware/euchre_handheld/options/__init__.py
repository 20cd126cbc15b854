"""The settings, the test card and the touch panel's calibration."""
