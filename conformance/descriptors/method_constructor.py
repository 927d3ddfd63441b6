# The method type binds any callable to an object.
# level: detail
# needs: functions, classes, exceptions, builtin TypeError, builtin len, builtin type
# exercises: method_new_impl
# since: 3.9
class C:
    def m(self):
        pass
Method = type(C().m)
print(Method(len, "abc")())
try:
    Method(1, 2)
except TypeError:
    print("TypeError")
