# A function's annotations are evaluated on first use.
# level: language
# needs: functions, variadic-parameters, keyword-only, annotations, builtin int, builtin str, builtin tuple
# exercises: codegen_function_annotations
# since: 3.14
def f(a: Later, *b: *tuple[int], c: 1 + 1 = 0) -> None:
    pass
Later = str
print(f.__annotations__, f.__annotate__.__qualname__)
