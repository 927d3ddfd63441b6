# The value of an iterator's StopIteration is the value of yield from.
# level: language
# needs: functions, classes, exceptions, generators, yield-from, builtin StopIteration, builtin list
# exercises: _PyGen_FetchStopIterationValue
# since: 3.9
class I:
    def __iter__(self):
        return self
    def __next__(self):
        raise StopIteration("value")
def g():
    yield (yield from I())
print(list(g()))
