# StopIteration inside a generator expression becomes RuntimeError.
# level: language
# needs: exceptions, generator-expressions, builtin RuntimeError, builtin iter, builtin list, builtin next
# exercises: stopiteration_error
# since: 3.9
it = iter([])
try:
    list(next(it) for _ in [0])
except RuntimeError:
    print("RuntimeError")
