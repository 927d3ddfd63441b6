# A subclass on the right gets the first try.
# level: language
# needs: functions, classes, inheritance
# exercises: binary_op1
# since: 3.9
class Base:
    def __add__(self, other):
        return "Base.__add__"
    def __radd__(self, other):
        return "Base.__radd__"
class Derived(Base):
    def __radd__(self, other):
        return "Derived.__radd__"
class Plain(Base):
    pass
print(Base() + Derived(), Base() + Plain(), 1 + Base())
