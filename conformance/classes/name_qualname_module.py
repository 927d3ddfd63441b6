# A class knows its name, its path and its module.
# level: language
# needs:
# exercises: type_qualname
# since:
class A:
    class B:
        pass
print(A.B.__name__, A.B.__qualname__, A.B.__module__)
