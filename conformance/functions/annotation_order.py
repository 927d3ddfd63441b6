# Annotations of ordinary parameters are evaluated before positional-only ones.
# level: detail
# needs: functions, variadic-parameters, keyword-only, positional-only, annotations, builtin list
# exercises: codegen_annotations_in_scope
# since: 3.9
def f(a: print("a"), /, b: print("b"), *c: print("c"), d: print("d")) -> print("r"):
    pass
print(list(f.__annotations__))
