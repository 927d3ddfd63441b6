# Changes made under run stay in that context, even after an error.
# level: language
# needs:
# exercises: context_run
# since:
from contextvars import ContextVar, copy_context
v = ContextVar("v")
v.set("outer")
context = copy_context()
def f(*, value):
    v.set(value)
    raise KeyError
try:
    context.run(f, value="inner")
except KeyError:
    print("KeyError")
print(v.get(), context[v])
