# A class's annotations can be replaced and deleted.
# level: language
# needs: del, classes, annotations
# exercises: type_set_annotations
# since: 3.10
class C:
    x: 1
C.__annotations__ = {"y": 2}
print(C.__annotations__)
del C.__annotations__
print(C.__annotations__)
