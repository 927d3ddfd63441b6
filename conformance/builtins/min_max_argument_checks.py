# One argument must be iterable, and keywords are limited.
# level: language
# needs:
# exercises: min_max
# since:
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
