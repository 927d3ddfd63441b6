# Attribute access ignores the methods of a dict subclass used as __dict__.
# level: detail
# needs: functions, classes, inheritance, builtin dict, builtin type
# exercises: _PyObject_GenericGetAttrWithDict
# since: 3.9
class D(dict):
    def __getitem__(self, k):
        return "hook"
    def __setitem__(self, k, v):
        print("hook")
class C:
    pass
c = C()
c.__dict__ = D()
c.x = 1
print(c.x, type(c.__dict__).__name__)
