# An alias cannot be the second argument of isinstance or issubclass.
# level: language
# needs:
# exercises: ga_instancecheck
# since:
try:
    isinstance([], list[int])
except TypeError:
    print("TypeError")
try:
    issubclass(list, list[int])
except TypeError:
    print("TypeError")
