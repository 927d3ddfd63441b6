# A token cannot be used twice.
# level: language
# needs: exceptions, import contextvars, builtin RuntimeError
# exercises: PyContextVar_Reset
# since: 3.9
import contextvars

v = contextvars.ContextVar("v")
t = v.set(1)
v.reset(t)
try:
    v.reset(t)
except RuntimeError:
    print("RuntimeError")
