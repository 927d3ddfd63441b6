# Native callables that take their keywords as a dict may accept keys that are no strings.
# level: detail
# needs: call-unpacking, classes, exceptions, import collections, import functools, builtin TypeError, builtin dict, builtin len
# exercises: _PyObject_Call, partial_new, odict_init
# since: 3.12
from collections import OrderedDict
from functools import partial
class C:
    pass
print(OrderedDict(**{1: 2}), partial(len, **{1: 2}).keywords, "{a}".format(**{1: 2, "a": 3}))
for function in C, dict, len:
    try:
        function(**{1: 2})
    except TypeError as error:
        print(error)
