# A StopIteration cannot leave a generator.
# level: detail
# needs:
# exercises: stopiteration_error
# since:
def g():
    yield next(iter(()))
try:
    list(g())
except RuntimeError as error:
    print(error, repr(error.__cause__))
