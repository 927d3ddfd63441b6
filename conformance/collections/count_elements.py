# Counting uses get and __setitem__ only if a class has replaced one.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, floats, import _collections, builtin dict, builtin super
# exercises: _collections__count_elements_impl
# since: 3.9
from _collections import _count_elements
class Loud(dict):
    def __setitem__(self, key, value):
        print(key, value)
        super().__setitem__(key, value)
class Missing(dict):
    def __missing__(self, key): return 100
for counts in (Loud(), Missing(a=0.5)):
    _count_elements(counts, "aba")
    print(counts)
