# The first unequal items decide, and then the lengths.
# level: language
# needs: exceptions, builtin TypeError
# exercises: tuple_richcompare
# since: 3.9
print((1, 9) < (2,), (1,) < (1, 0), (1, 2) >= (1, 2), () > (), (None, 1) < (None, 2))
try:
    (1,) < ("a",)
except TypeError:
    print("TypeError")
