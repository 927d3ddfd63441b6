# Parenthesised names, attributes and items are assigned but not recorded.
# level: language
# needs: classes, annotations, builtin int
# exercises: codegen_annassign
# since: 3.9
class C:
    d = {}
    (a): int = 1
    d["k"]: int = 2
print(C.__annotations__, C.a, C.d)
