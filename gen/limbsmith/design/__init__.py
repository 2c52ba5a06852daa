"""From a spec and a target to its functions in IR. Every choice that the spec leaves open is made here."""
