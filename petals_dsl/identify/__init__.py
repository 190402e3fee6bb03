"""Every input to error pointers."""
