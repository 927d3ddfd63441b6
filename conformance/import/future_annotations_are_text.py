# With the future import, annotations are kept as strings.
# level: language
# needs:
# exercises: codegen_visit_annexpr
# since:
"A docstring may come first."
from __future__ import annotations
def f(a: missing, b: list[int] = 0) -> "text":
    pass
class C:
    x: a.b
print(f.__annotations__, C.__annotations__)
