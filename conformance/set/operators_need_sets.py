# The operators refuse other iterables.
# level: language
# needs:
# exercises: set_and
# since:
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
