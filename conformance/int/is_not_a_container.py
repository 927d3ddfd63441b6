# An int has no length, items or attributes of its own.
# level: language
# needs: exceptions, builtin AttributeError, builtin TypeError, builtin iter, builtin len
# exercises: long_bool
# since: 3.9
n = 5
try:
    len(n)
except TypeError:
    print("TypeError")
try:
    n[0]
except TypeError:
    print("TypeError")
try:
    iter(n)
except TypeError:
    print("TypeError")
try:
    n.x = 1
except AttributeError:
    print("AttributeError")
