"""Binary fields, and scalar multiplication on GLS curves over them. docs/binary.md explains the proof."""
