# StopIteration inside a generator expression becomes RuntimeError.
# level: language
# needs:
# exercises: stopiteration_error
# since:
it = iter([])
try:
    list(next(it) for _ in [0])
except RuntimeError:
    print("RuntimeError")
