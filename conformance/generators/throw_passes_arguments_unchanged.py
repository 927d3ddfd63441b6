# A delegate's throw gets the class without it being instantiated.
# level: detail
# needs: functions, variadic-parameters, classes, yield-from, builtin KeyError, builtin next
# exercises: _gen_throw
# since: 3.9
class I:
    def __iter__(self):
        return self
    def __next__(self):
        pass
    def throw(self, *a):
        return a
def g():
    yield from I()
it = g()
next(it)
print(it.throw(KeyError), it.throw("not checked"))
