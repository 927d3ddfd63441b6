# A bound method stored in a class keeps its object.
# level: language
# needs:
# exercises: PyMethod_Type
# since:
class A:
    def m(self):
        return type(self).__name__
class B:
    m = A().m
print(B().m())
