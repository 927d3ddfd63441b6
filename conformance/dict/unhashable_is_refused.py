# Every look-up refuses an unhashable key.
# level: language
# needs: del, exceptions, builtin TypeError
# exercises: dict_unhashable_type
# since: 3.9
d = {1: 2}
try:
    d[[]]
except TypeError:
    print("TypeError")
try:
    d[[]] = 0
except TypeError:
    print("TypeError")
try:
    del d[[]]
except TypeError:
    print("TypeError")
try:
    [] in d
except TypeError:
    print("TypeError")
try:
    d.get([])
except TypeError:
    print("TypeError")
try:
    d.setdefault([])
except TypeError:
    print("TypeError")
try:
    d.pop([], 0)
except TypeError:
    print("TypeError")
