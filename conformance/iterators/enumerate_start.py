# enumerate counts from any integer.
# level: language
# needs:
# exercises: enum_new_impl
# since:
print(list(enumerate("ab")), list(enumerate("ab", -1)), list(enumerate(start=10 ** 20, iterable="ab")))
try:
    enumerate("a", 1.0)
except TypeError:
    print("TypeError")
