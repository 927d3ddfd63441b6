# Annotations are evaluated on demand, not when the statement runs.
# level: language
# needs:
# exercises: codegen_annassign
# since:
class C:
    x: print("evaluated") or int = 1
    y: str
print("defined", hasattr(C, "y"))
print(C.__annotations__)
