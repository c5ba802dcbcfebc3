"""How much one caller may ask. These counts change with every request, so they are not rows."""
