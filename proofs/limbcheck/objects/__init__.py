"""From a user's file to the bytes that a linker will use: assembling, archives, and ELF."""
