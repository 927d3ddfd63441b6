# A StopIteration thrown in and not caught becomes RuntimeError.
# level: language
# needs:
# exercises: stopiteration_error
# since:
def g():
    yield
it = g()
next(it)
error = StopIteration()
try:
    it.throw(error)
except RuntimeError as e:
    print(e.__cause__ is error)
