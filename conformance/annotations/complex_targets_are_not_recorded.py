# Parenthesised names, attributes and items are assigned but not recorded.
# level: language
# needs:
# exercises: codegen_annassign
# since:
class C:
    d = {}
    (a): int = 1
    d["k"]: int = 2
print(C.__annotations__, C.a, C.d)
