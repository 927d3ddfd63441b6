# A bound method's repr uses the qualified name, the name, or a question mark.
# level: detail
# needs: functions, classes, builtin type
# exercises: method_repr
# since: 3.9
class C:
    def m(self):
        pass
    def __call__(self):
        pass
    def __repr__(self):
        return "c"
Method, c = type(C().m), C()
print(c.m, Method(c, 1))
c.__name__ = "named"
print(Method(c, 1))
