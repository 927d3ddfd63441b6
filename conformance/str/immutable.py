# Items of a string cannot be assigned or deleted.
# level: language
# needs: del, exceptions, slices, builtin TypeError
# exercises: unicode_subscript
# since: 3.9
s = "abc"
try:
    s[0] = "x"
except TypeError:
    print("TypeError")
try:
    del s[:1]
except TypeError:
    print("TypeError")
