# The in-place method comes before a subclass's reflected one.
# level: language
# needs:
# exercises: binary_iop1
# since:
class A:
    def __imul__(self, o):
        return "imul"
class B(A):
    def __rmul__(self, o):
        return "rmul"
a = A()
a *= B()
print(a)
