"""A formula as a graph of field operations, traced from plain Python arithmetic. It knows no field and no target."""
