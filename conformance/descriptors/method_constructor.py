# The method type binds any callable to an object.
# level: language
# needs:
# exercises: method_new_impl
# since:
class C:
    def m(self):
        pass
Method = type(C().m)
print(Method(len, "abc")())
try:
    Method(1, 2)
except TypeError:
    print("TypeError")
