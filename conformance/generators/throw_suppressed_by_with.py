# A manager inside a generator can suppress a thrown exception.
# level: language
# needs:
# exercises: _gen_throw
# since:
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
