# A submodule is an attribute of its package only once imported.
# level: language
# needs:
# exercises: import_find_and_load
# since:
import _tree
print(hasattr(_tree, "leaf"))
from _tree import leaf
print(_tree.leaf is leaf)
