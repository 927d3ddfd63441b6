# Assignment keeps a key's place, and deletion gives it up.
# level: language
# needs: keyword-arguments, del, import collections, builtin list
# exercises: odict_mp_ass_sub
# since: 3.9
from collections import OrderedDict

d = OrderedDict(a=1, b=2, c=3)
d["a"] = 9
del d["b"]
d["b"] = 8
print(list(d.items()))
