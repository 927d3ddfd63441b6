# Bases and keywords can be unpacked.
# level: language
# needs: classes, inheritance, builtin type
# exercises: codegen_class
# since: 3.9
class A:
    pass
class B:
    pass
class C(*[A, B], **{"metaclass": type}):
    pass
print(C.__bases__ == (A, B))
