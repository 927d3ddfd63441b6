# A list and a tuple are unequal and unordered.
# level: language
# needs:
# exercises: list_richcompare
# since:
print([1] == (1,), [] != ())
try:
    [1] < (2,)
except TypeError:
    print("TypeError")
