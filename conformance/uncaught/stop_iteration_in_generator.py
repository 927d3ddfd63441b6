# A StopIteration that escapes a generator ends the program as RuntimeError.
# level: language
# needs: functions, exceptions, generators, builtin StopIteration
# exercises: stopiteration_error
# since: 3.9
def g():
    yield 1
    raise StopIteration
for x in g():
    print(x)
