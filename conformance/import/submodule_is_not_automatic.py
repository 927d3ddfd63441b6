# A submodule is an attribute of its package only once imported.
# level: language
# needs: builtin hasattr
# exercises: import_find_and_load
# since: 3.9
import _tree
print(hasattr(_tree, "leaf"))
from _tree import leaf
print(_tree.leaf is leaf)
