# A StopIteration thrown in and not caught becomes RuntimeError.
# level: language
# needs: functions, exceptions, exception-chaining, generators, builtin RuntimeError, builtin StopIteration, builtin next
# exercises: stopiteration_error
# since: 3.9
def g():
    yield
it = g()
next(it)
error = StopIteration()
try:
    it.throw(error)
except RuntimeError as e:
    print(e.__cause__ is error)
