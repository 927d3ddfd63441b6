# Only annotations whose statements ran are reported.
# level: language
# needs:
# exercises: codegen_annassign
# since:
class C:
    if True:
        a: int
    else:
        b: str
print(C.__annotations__)
