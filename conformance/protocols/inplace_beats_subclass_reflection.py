# The in-place method comes before a subclass's reflected one.
# level: language
# needs: functions, classes, inheritance
# exercises: binary_iop1
# since: 3.9
class A:
    def __imul__(self, o):
        return "imul"
class B(A):
    def __rmul__(self, o):
        return "rmul"
a = A()
a *= B()
print(a)
