"""Field arithmetic on elements that carry their bounds, for each kind of layout."""
