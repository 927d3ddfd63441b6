# An index counts code points from either end.
# level: language
# needs: exceptions, builtin IndexError
# exercises: unicode_getitem
# since: 3.9
s = "a\u20ac\U0001f600z"
print(s[1], s[2], s[-1], s[-4])
try:
    s[4]
except IndexError:
    print("IndexError")
try:
    s[-5]
except IndexError:
    print("IndexError")
