# A subclass without a docstring has None.
# level: language
# needs: classes, inheritance
# exercises: type_get_doc
# since: 3.9
class A:
    "doc"
class B(A):
    pass
print(A.__doc__, A().__doc__, B.__doc__, B().__doc__)
