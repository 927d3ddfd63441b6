# With a sentinel, the first argument must be callable.
# level: language
# needs:
# exercises: builtin_iter
# since:
try:
    iter([1], 1)
except TypeError:
    print("TypeError")
try:
    iter(len)
except TypeError:
    print("TypeError")
