"""The chronicle on paper and in the app. `exports` imports Qt only when it has to draw."""
