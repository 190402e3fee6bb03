"""What the language offers of itself: attributes, functions, links and labels."""
