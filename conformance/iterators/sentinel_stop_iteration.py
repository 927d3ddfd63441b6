# StopIteration from the callable ends the iterator.
# level: language
# needs: builtin iter, builtin list
# exercises: calliter_iternext
# since: 3.9
print(list(iter(iter([1, 2]).__next__, None)))
