"""Hanoi. Imports point one way: cli → ui → play → solver → puzzle."""
