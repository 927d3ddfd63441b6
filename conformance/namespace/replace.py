# copy.replace makes a changed copy of the same class.
# level: language
# needs: keyword-arguments, classes, inheritance, import copy, import types
# exercises: namespace_replace
# since: 3.13
import copy
from types import SimpleNamespace


class Sub(SimpleNamespace):
    pass


n = Sub(a=1, b=2)
print(copy.replace(n, b=3, c=4), n)
