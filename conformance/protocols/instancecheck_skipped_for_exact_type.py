# isinstance does not ask the metaclass about an exact instance.
# level: detail
# needs:
# exercises: object_recursive_isinstance
# since:
class M(type):
    def __instancecheck__(cls, x):
        print("asked")
        return False
class A(metaclass=M):
    pass
class B(A):
    pass
print(isinstance(A(), A), isinstance(B(), A))
