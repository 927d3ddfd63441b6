# Bases and keywords can be unpacked.
# level: language
# needs:
# exercises: codegen_class
# since:
class A:
    pass
class B:
    pass
class C(*[A, B], **{"metaclass": type}):
    pass
print(C.__bases__ == (A, B))
