"""Tools for developers, run from a checkout by `make`: the emulated Pico, benchmarks and the web build."""
