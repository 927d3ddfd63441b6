# dir of an instance merges its own names with those of all its classes.
# level: language
# needs: classes, inheritance, comprehensions, builtin dir
# exercises: object___dir___impl
# since: 3.9
class A:
    b = 1
class B(A):
    c = b = 2
x = B()
x.a = 3
print([n for n in dir(x) if n[0] != "_"])
