"""RST trees: parsing text into them, and their files."""
