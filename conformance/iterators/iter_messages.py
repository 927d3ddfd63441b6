# iter, reversed, map and zip name the type that they refuse.
# level: detail
# needs: keyword-arguments, exceptions, sets, builtin TypeError, builtin filter, builtin iter, builtin len, builtin map, builtin reversed, builtin zip
# exercises: PyObject_GetIter
# since: 3.13
try:
    iter(1)
except TypeError as e:
    print(e)
try:
    reversed({1})
except TypeError as e:
    print(e)
try:
    map(len)
except TypeError as e:
    print(e)
try:
    zip([], 1)
except TypeError as e:
    print(e)
try:
    filter(None)
except TypeError as e:
    print(e)
try:
    filter(None, [], x=1)
except TypeError as e:
    print(e)
try:
    reversed([], x=1)
except TypeError as e:
    print(e)
try:
    zip(other=1)
except TypeError as e:
    print(e)
