"""RFC 7748's function: by the ladder, or for the base point by a sum from a table on an Edwards curve."""
