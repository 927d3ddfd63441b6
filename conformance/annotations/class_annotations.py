# A class records the annotations of its simple names.
# level: language
# needs: classes, annotations
# exercises: type_get_annotations
# since: 3.9
class C:
    a: 1
    b: 2 = 0
    c = 0
print(C.__annotations__)
