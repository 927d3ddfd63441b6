# Annotations are evaluated on demand, not when the statement runs.
# level: language
# needs: classes, annotations, builtin hasattr, builtin int, builtin str
# exercises: codegen_annassign
# since: 3.14
class C:
    x: print("evaluated") or int = 1
    y: str
print("defined", hasattr(C, "y"))
print(C.__annotations__)
