# An index counts from either end, and no further.
# level: language
# needs: exceptions, floats, builtin IndexError, builtin TypeError
# exercises: tuple_subscript
# since: 3.9
t = 1, 2
print(t[-2], t[True])
try:
    t[2]
except IndexError:
    print("IndexError")
try:
    t[-3]
except IndexError:
    print("IndexError")
try:
    t[0.0]
except TypeError:
    print("TypeError")
