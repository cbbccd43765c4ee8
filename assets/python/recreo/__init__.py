"""What Recreo hands to your functions. Import these names for type hints; nothing else needs them."""

from .courses import HexBoard, Player
from .games import Game, Hex, TicTacToe, Ultimate
from .problems import Blocks, Graph, Maze, Problem, Senses, Tiles
from .rewards import Environment, Gridworld
from .trees import Tree

__all__ = [
    "Blocks",
    "Environment",
    "Game",
    "Graph",
    "Gridworld",
    "Hex",
    "HexBoard",
    "Maze",
    "Player",
    "Problem",
    "Senses",
    "TicTacToe",
    "Tiles",
    "Tree",
    "Ultimate",
]
