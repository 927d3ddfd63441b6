# A list and a tuple are unequal and unordered.
# level: language
# needs: exceptions, builtin TypeError
# exercises: list_richcompare
# since: 3.9
print([1] == (1,), [] != ())
try:
    [1] < (2,)
except TypeError:
    print("TypeError")
