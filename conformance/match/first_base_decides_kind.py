# A class that is both a sequence and a mapping matches as its first base.
# level: detail
# needs: classes, inheritance, multiple-inheritance, match, import _collections_abc, builtin list
# exercises: inherit_patma_flags
# since: 3.10
from _collections_abc import Mapping
class A(list, Mapping):
    pass
match A():
    case {}:
        print("mapping")
    case [*_]:
        print("sequence")
