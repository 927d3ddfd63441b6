# A class as a class attribute gets no self.
# level: language
# needs: functions, variadic-parameters, classes
# exercises: _PyObject_GenericGetAttrWithDict
# since: 3.9
class Inner:
    def __init__(self, *a):
        self.a = a
class Outer:
    make = Inner
print(Outer().make(1).a)
