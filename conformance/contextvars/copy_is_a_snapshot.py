# A copy does not see later changes, and a new context is empty.
# level: language
# needs: import contextvars
# exercises: PyContext_CopyCurrent
# since: 3.9
import contextvars

v = contextvars.ContextVar("v")
v.set(1)
c = contextvars.copy_context()
v.set(2)
print(c[v], contextvars.Context().run(v.get, "unset"))
