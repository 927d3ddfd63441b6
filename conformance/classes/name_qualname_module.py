# A class knows its name, its path and its module.
# level: language
# needs: classes
# exercises: type_qualname
# since: 3.9
class A:
    class B:
        pass
print(A.B.__name__, A.B.__qualname__, A.B.__module__)
