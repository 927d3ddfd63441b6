# Variables are told apart by identity.
# level: language
# needs:
# exercises: contextvar_new
# since:
import contextvars

a = contextvars.ContextVar("v")
b = contextvars.ContextVar("v")
a.set(1)
print(a == b, b.get("unset"))
