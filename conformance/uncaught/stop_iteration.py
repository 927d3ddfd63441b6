# An uncaught StopIteration is an error like any other.
# level: language
# needs:
# exercises: builtin_next
# since:
it = iter([1])
print(next(it))
next(it)
