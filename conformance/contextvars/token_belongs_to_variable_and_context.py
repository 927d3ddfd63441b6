# A token serves only its own variable in its own context.
# level: detail
# needs: exceptions, import contextvars, builtin TypeError, builtin ValueError
# exercises: PyContextVar_Reset
# since: 3.9
import contextvars

v = contextvars.ContextVar("v")
t = v.set(1)
try:
    contextvars.ContextVar("w").reset(t)
except ValueError:
    print("ValueError")
try:
    contextvars.copy_context().run(v.reset, t)
except ValueError:
    print("ValueError")
try:
    v.reset(None)
except TypeError:
    print("TypeError")
