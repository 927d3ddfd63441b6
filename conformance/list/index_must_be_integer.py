# Floats, text and tuples are no index.
# level: language
# needs: del, exceptions, floats, builtin TypeError
# exercises: list_subscript
# since: 3.9
a = [1]
try:
    a[0.0]
except TypeError:
    print("TypeError")
try:
    a["0"] = 1
except TypeError:
    print("TypeError")
try:
    del a[0,]
except TypeError:
    print("TypeError")
