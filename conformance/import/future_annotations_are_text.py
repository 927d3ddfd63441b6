# With the future import, annotations are kept as strings.
# level: language
# needs: functions, default-arguments, classes, annotations, import __future__, builtin int, builtin list
# exercises: codegen_visit_annexpr
# since: 3.9
"A docstring may come first."
from __future__ import annotations
def f(a: missing, b: list[int] = 0) -> "text":
    pass
class C:
    x: a.b
print(f.__annotations__, C.__annotations__)
