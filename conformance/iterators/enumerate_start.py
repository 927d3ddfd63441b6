# enumerate counts from any integer.
# level: language
# needs: keyword-arguments, exceptions, floats, big-ints, builtin TypeError, builtin enumerate, builtin list
# exercises: enum_new_impl
# since: 3.9
print(list(enumerate("ab")), list(enumerate("ab", -1)), list(enumerate(start=10 ** 20, iterable="ab")))
try:
    enumerate("a", 1.0)
except TypeError:
    print("TypeError")
