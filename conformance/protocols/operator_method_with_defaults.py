# A special method may have extra parameters, and one with too few is a TypeError.
# level: language
# needs: functions, default-arguments, variadic-parameters, classes, exceptions, builtin TypeError
# exercises: vectorcall_method
# since: 3.9
class C:
    def __add__(self, o, extra=5, *rest):
        return o + extra
    def __sub__(self):
        pass
print(C() + 1)
try:
    C() - 1
except TypeError:
    print("TypeError")
