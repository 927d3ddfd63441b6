# + joins two tuples, and takes nothing else.
# level: language
# needs: exceptions, builtin TypeError
# exercises: tuple_concat
# since: 3.9
print((1,) + (2, 3), () + (1,))
try:
    (1,) + [2]
except TypeError:
    print("TypeError")
