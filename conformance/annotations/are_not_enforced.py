# Annotations do not check or convert anything.
# level: language
# needs: functions, annotations, builtin int, builtin str
# exercises: codegen_function_annotations
# since: 3.9
def f(a: int) -> str:
    return a
x: int = "text"
print(f([]), x)
