# A class as a class attribute gets no self.
# level: language
# needs:
# exercises: _PyObject_GenericGetAttrWithDict
# since:
class Inner:
    def __init__(self, *a):
        self.a = a
class Outer:
    make = Inner
print(Outer().make(1).a)
