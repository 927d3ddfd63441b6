# dir of a class has its bases' names and not its metaclass's.
# level: language
# needs: keyword-arguments, classes, inheritance, metaclasses, builtin dir, builtin type
# exercises: type___dir___impl
# since: 3.9
class M(type):
    meta = 1
class A:
    base = 1
class B(A, metaclass=M):
    pass
print("base" in dir(B), "meta" in dir(B), "mro" in dir(B))
