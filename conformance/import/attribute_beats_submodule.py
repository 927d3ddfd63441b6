# from takes an existing attribute rather than loading a submodule.
# level: language
# needs:
# exercises: _PyEval_ImportFrom
# since: 3.9
import _tree
_tree.leaf = "attribute"
from _tree import leaf
print(leaf)
