"""The commands of `companion`. Each imports what it needs, so none pays for another's."""
