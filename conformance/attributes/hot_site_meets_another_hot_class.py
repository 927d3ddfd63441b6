# A method call that has only seen one class finds the right method on another, whose other method is in use.
# level: language
# needs: functions, classes, builtin range
# exercises: _GUARD_TYPE_VERSION, LOAD_ATTR_METHOD_WITH_VALUES
# since: 3.9
class A:
    def first(self):
        return "A.first"
class B:
    def first(self):
        return "B.first"
    def second(self):
        return "B.second"
def first(x):
    return x.first()
a, b = A(), B()
for _ in range(50):
    first(a)
    b.second()
print(first(b), first(a))
