from .. import value as top
from ..leaf import value as leaf
