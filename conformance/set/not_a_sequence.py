# A set has no index, no reverse and no sum.
# level: language
# needs: exceptions, sets, builtin TypeError, builtin reversed
# exercises: set_iter
# since: 3.9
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
