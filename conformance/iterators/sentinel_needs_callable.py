# With a sentinel, the first argument must be callable.
# level: language
# needs: exceptions, builtin TypeError, builtin iter, builtin len
# exercises: builtin_iter
# since: 3.9
try:
    iter([1], 1)
except TypeError:
    print("TypeError")
try:
    iter(len)
except TypeError:
    print("TypeError")
