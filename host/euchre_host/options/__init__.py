"""Each command's options, in a file named as its code is in commands/. Nothing slow is imported here."""
