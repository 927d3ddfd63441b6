# isinstance does not ask the metaclass about an exact instance.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, metaclasses, builtin isinstance, builtin type
# exercises: object_recursive_isinstance
# since: 3.9
class M(type):
    def __instancecheck__(cls, x):
        print("asked")
        return False
class A(metaclass=M):
    pass
class B(A):
    pass
print(isinstance(A(), A), isinstance(B(), A))
