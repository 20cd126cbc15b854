"""What each `euchre` command does with its options. cli.py defines the options."""
