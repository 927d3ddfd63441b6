# A StopIteration cannot leave a generator.
# level: detail
# needs: functions, exceptions, exception-chaining, generators, builtin RuntimeError, builtin iter, builtin list, builtin next, builtin repr
# exercises: stopiteration_error
# since: 3.9
def g():
    yield next(iter(()))
try:
    list(g())
except RuntimeError as error:
    print(error, repr(error.__cause__))
