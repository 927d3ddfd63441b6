# A variable without a value or a default raises LookupError.
# level: language
# needs:
# exercises: PyContextVar_Get
# since:
import contextvars

v = contextvars.ContextVar("v")
print(v.name, v.get(None))
try:
    v.get()
except LookupError:
    print("LookupError")
