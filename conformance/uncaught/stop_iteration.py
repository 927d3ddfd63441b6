# An uncaught StopIteration is an error like any other.
# level: language
# needs: builtin iter, builtin next
# exercises: builtin_next
# since: 3.9
it = iter([1])
print(next(it))
next(it)
