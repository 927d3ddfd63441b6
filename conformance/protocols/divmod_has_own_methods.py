# divmod uses __divmod__ and __rdivmod__, and never // and %.
# level: language
# needs: functions, classes, exceptions, builtin TypeError, builtin divmod
# exercises: PyNumber_Divmod
# since: 3.9
class A:
    def __divmod__(self, o):
        return "divmod"
    def __rdivmod__(self, o):
        return "rdivmod"
class B:
    def __floordiv__(self, o):
        return 1
    __mod__ = __floordiv__
print(divmod(A(), 1), divmod(1, A()))
try:
    divmod(B(), 1)
except TypeError:
    print("TypeError")
