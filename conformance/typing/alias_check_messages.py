# An alias names the check that refuses it.
# level: detail
# needs:
# exercises: ga_subclasscheck
# since:
try:
    isinstance(1, list[int])
except TypeError as e:
    print(e)
try:
    issubclass(int, list[int])
except TypeError as e:
    print(e)
try:
    list[int] | 1
except TypeError as e:
    print(e)
