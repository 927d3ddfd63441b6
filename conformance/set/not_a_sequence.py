# A set has no index, no reverse and no sum.
# level: language
# needs:
# exercises: set_iter
# since:
s = {1}
try:
    s[0]
except TypeError:
    print("TypeError")
try:
    reversed(s)
except TypeError:
    print("TypeError")
try:
    s + s
except TypeError:
    print("TypeError")
