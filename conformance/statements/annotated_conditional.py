# Only annotations whose statements ran are reported.
class C:
    if True:
        a: int
    else:
        b: str
print(C.__annotations__)
