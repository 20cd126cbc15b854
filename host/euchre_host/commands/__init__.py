"""What each `euchre` command does with its options. options/ defines them."""
