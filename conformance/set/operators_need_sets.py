# The operators refuse other iterables.
# level: language
# needs: exceptions, sets, builtin TypeError
# exercises: set_and
# since: 3.9
s = {1}
try:
    s | [1]
except TypeError:
    print("TypeError")
try:
    s & [1]
except TypeError:
    print("TypeError")
try:
    s - [1]
except TypeError:
    print("TypeError")
try:
    [1] ^ s
except TypeError:
    print("TypeError")
