# The annotation of an attribute or item is never evaluated.
# level: detail
# needs: classes, annotations
# exercises: codegen_annassign
# since: 3.14
d = {}
d["k"]: print("evaluated") = 1
class C:
    (x): print("evaluated")
print(d, C.__annotations__)
