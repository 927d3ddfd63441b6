# The default of get comes before the variable's own, and neither is stored.
# level: language
# needs:
# exercises: PyContextVar_Get
# since:
from contextvars import ContextVar, copy_context
v = ContextVar("v", default=1)
print(v.name, v.get(), v.get(2), v in copy_context())
