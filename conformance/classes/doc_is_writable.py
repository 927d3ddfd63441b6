# A class's __doc__ can be replaced by any object.
# level: language
# needs: classes
# exercises: type_set_doc
# since: 3.9
class C:
    "doc"
C.__doc__ = 5
print(C.__doc__, C().__doc__)
