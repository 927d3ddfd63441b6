# Annotations do not check or convert anything.
# level: language
# needs:
# exercises: codegen_function_annotations
# since:
def f(a: int) -> str:
    return a
x: int = "text"
print(f([]), x)
