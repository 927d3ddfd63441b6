# An explicit __annotations__ in the body is used, even a descriptor.
# level: detail
# needs: del, classes, builtin staticmethod
# exercises: type_get_annotations
# since: 3.10
class A:
    __annotations__ = {"x": 1}
class B:
    __annotations__ = staticmethod("unwrapped")
print(A.__annotations__, B.__annotations__)
A.__annotations__ = {"y": 2}
print(A.__dict__["__annotations__"])
del A.__annotations__
print(A.__annotations__)
