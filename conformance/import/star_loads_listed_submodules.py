# import * loads the submodules that __all__ names.
# level: language
# needs:
# exercises: import_all_from
# since: 3.9
from _tree import *
print(value, leaf.value)
