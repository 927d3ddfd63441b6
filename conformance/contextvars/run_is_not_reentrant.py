# A context cannot be entered while it is running.
# level: language
# needs:
# exercises: _PyContext_Enter
# since:
import contextvars

c = contextvars.Context()
try:
    c.run(c.run, int)
except RuntimeError:
    print("RuntimeError")
print(c.run(c.copy().run, int))
