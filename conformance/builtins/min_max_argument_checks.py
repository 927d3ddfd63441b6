# One argument must be iterable, and keywords are limited.
# level: language
# needs: keyword-arguments, exceptions, builtin TypeError, builtin max, builtin min
# exercises: min_max
# since: 3.9
try:
    min()
except TypeError:
    print("TypeError")
try:
    max(1)
except TypeError:
    print("TypeError")
try:
    min([1], cmp=None)
except TypeError:
    print("TypeError")
print(min(2, 1, key=None))
