# Variables are told apart by identity.
# level: language
# needs: import contextvars
# exercises: contextvar_new
# since: 3.9
import contextvars

a = contextvars.ContextVar("v")
b = contextvars.ContextVar("v")
a.set(1)
print(a == b, b.get("unset"))
