# A token cannot be used twice.
# level: language
# needs:
# exercises: PyContextVar_Reset
# since:
import contextvars

v = contextvars.ContextVar("v")
t = v.set(1)
v.reset(t)
try:
    v.reset(t)
except RuntimeError:
    print("RuntimeError")
