# close calls the close method of the delegate, and so does a thrown GeneratorExit.
# level: language
# needs: functions, variadic-parameters, classes, exceptions, yield-from, builtin GeneratorExit, builtin next
# exercises: gen_close_iter
# since: 3.9
class I:
    def __iter__(self):
        return self
    def __next__(self):
        return 1
    def close(self):
        print("close")
    def throw(self, *a):
        print("throw")
def g():
    yield from I()
a, b = g(), g()
next(a), next(b)
a.close()
try:
    b.throw(GeneratorExit)
except GeneratorExit:
    print("GeneratorExit")
