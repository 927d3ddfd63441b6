# + joins two tuples, and takes nothing else.
# level: language
# needs:
# exercises: tuple_concat
# since:
print((1,) + (2, 3), () + (1,))
try:
    (1,) + [2]
except TypeError:
    print("TypeError")
