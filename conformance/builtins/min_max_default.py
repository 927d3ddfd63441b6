# The default is used only for an empty iterable, and is not passed to the key.
# level: language
# needs: keyword-arguments, exceptions, builtin TypeError, builtin ValueError, builtin abs, builtin max, builtin min
# exercises: min_max
# since: 3.9
print(min([], default="d", key=abs), max([1], default=5), max([], default=None))
try:
    min([])
except ValueError:
    print("ValueError")
try:
    max(1, 2, default=0)
except TypeError:
    print("TypeError")
