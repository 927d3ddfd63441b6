# Items of a string cannot be assigned or deleted.
# level: language
# needs:
# exercises: unicode_subscript
# since:
s = "abc"
try:
    s[0] = "x"
except TypeError:
    print("TypeError")
try:
    del s[:1]
except TypeError:
    print("TypeError")
