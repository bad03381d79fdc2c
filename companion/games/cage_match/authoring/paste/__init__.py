"""Reads a score sheet that was pasted from a PDF, a document or a spreadsheet."""
