"""Shapes, text and colours, in layout units."""
