# A subclass of defaultdict releases its attributes, then its factory, and then its values.
# level: detail
# needs: functions, keyword-arguments, del, classes, inheritance, finalizers, import collections
# exercises: defdict_dealloc, subtype_dealloc
# since: 3.9
from collections import defaultdict
class Noisy:
    def __init__(self, name): self.name = name
    def __call__(self): pass
    def __del__(self): print(self.name)
class Table(defaultdict): pass
table = Table(Noisy("factory"), key=Noisy("value"))
table.attribute = Noisy("attribute")
del table
