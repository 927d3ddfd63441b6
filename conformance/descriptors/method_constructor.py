# The method type binds any callable to any object but None.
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
try:
    Method(len, None)
except TypeError:
    print("TypeError")
