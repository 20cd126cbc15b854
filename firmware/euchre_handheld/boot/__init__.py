"""From power-on to the first screen."""
