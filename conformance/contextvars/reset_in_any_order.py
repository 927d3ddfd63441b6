# reset restores the token's value, whatever came since.
# level: language
# needs: import contextvars
# exercises: PyContextVar_Reset
# since: 3.9
import contextvars

v = contextvars.ContextVar("v")
first = v.set(1)
second = v.set(2)
v.reset(first)
print(v.get("unset"))
v.reset(second)
print(v.get())
