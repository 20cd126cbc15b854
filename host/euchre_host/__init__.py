"""The `euchre` command and the tools behind it. CPython only."""
