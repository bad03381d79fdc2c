"""Characters' faces: `kit` names the parts, `seeding` picks them, and `svg` composes them."""
