"""Lays out chronicles, recaps and sheets on paper."""
