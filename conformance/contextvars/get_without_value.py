# A variable without a value or a default raises LookupError.
# level: language
# needs: exceptions, import contextvars, builtin LookupError
# exercises: PyContextVar_Get
# since: 3.9
import contextvars

v = contextvars.ContextVar("v")
print(v.name, v.get(None))
try:
    v.get()
except LookupError:
    print("LookupError")
