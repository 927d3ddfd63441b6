# Annotations of ordinary parameters are evaluated before positional-only ones.
# level: detail
# needs:
# exercises: codegen_annotations_in_scope
# since:
def f(a: print("a"), /, b: print("b"), *c: print("c"), d: print("d")) -> print("r"):
    pass
print(list(f.__annotations__))
