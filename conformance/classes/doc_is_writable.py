# A class's __doc__ can be replaced by any object.
# level: language
# needs:
# exercises: type_set_doc
# since:
class C:
    "doc"
C.__doc__ = 5
print(C.__doc__, C().__doc__)
