# A manager inside a generator can suppress a thrown exception.
# level: language
# needs: functions, variadic-parameters, classes, with, generators, builtin KeyError, builtin next
# exercises: _gen_throw
# since: 3.9
class M:
    def __enter__(self):
        pass
    def __exit__(self, *a):
        return True
def g():
    with M():
        yield 1
    yield 2
it = g()
print(next(it), it.throw(KeyError))
