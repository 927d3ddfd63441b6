# A subclass has its own, empty annotations.
# level: language
# needs: classes, inheritance, exceptions, annotations, builtin AttributeError, builtin int
# exercises: type_get_annotations
# since: 3.10
class A:
    x: 1
class B(A):
    pass
print(B.__annotations__, A.__annotations__)
try:
    int.__annotations__
except AttributeError:
    print("AttributeError")
