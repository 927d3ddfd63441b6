# Updating goes through __setitem__, and accepts an object with items().
# level: detail
# needs: functions, keyword-arguments, call-unpacking, classes, inheritance, exceptions, import _collections, builtin Exception, builtin repr, builtin super
# exercises: mutablemapping_update
# since: 3.12
from _collections import OrderedDict
class Loud(OrderedDict):
    def __setitem__(self, key, value):
        print("set", key, end=" ")
        super().__setitem__(key, value)
class Items:
    def items(self): return ["ab"]
d = Loud(Items(), k=1)
print(d.setdefault("s"), d.copy())
for args in (([""],), (["a"],), (["abc"],), ((), ())):
    try:
        d.update(*args)
    except Exception as e:
        print(repr(e))
