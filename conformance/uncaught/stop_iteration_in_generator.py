# A StopIteration that escapes a generator ends the program as RuntimeError.
# level: language
# needs:
# exercises: stopiteration_error
# since:
def g():
    yield 1
    raise StopIteration
for x in g():
    print(x)
