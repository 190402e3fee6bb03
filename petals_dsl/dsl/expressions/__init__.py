"""Type-checks conditions and values, and compiles them to closures."""
