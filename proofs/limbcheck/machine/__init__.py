"""A processor's state as a dataflow graph, with the rules on memory and secrets. It knows no instruction."""
