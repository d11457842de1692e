"""What a screen is described with: a tree of a few containers and leaves, which works out its own boxes."""

from game.ui.tree.containers import Builder, Column, Layers, Panel, Row, Split, Wrap
from game.ui.tree.leaves import Drawing, Said, Spacer, Text
from game.ui.tree.node import Node, Speech, Widths
