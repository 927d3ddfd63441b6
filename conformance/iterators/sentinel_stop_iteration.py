# StopIteration from the callable ends the iterator.
# level: language
# needs:
# exercises: calliter_iternext
# since:
print(list(iter(iter([1, 2]).__next__, None)))
