# Only annotations whose statements ran are reported.
# level: language
# needs: classes, annotations, builtin int, builtin str
# exercises: codegen_annassign
# since: 3.9
class C:
    if True:
        a: int
    else:
        b: str
print(C.__annotations__)
