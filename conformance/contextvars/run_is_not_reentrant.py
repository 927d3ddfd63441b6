# A context cannot be entered while it is running.
# level: language
# needs: exceptions, import contextvars, builtin RuntimeError, builtin int
# exercises: _PyContext_Enter
# since: 3.9
import contextvars

c = contextvars.Context()
try:
    c.run(c.run, int)
except RuntimeError:
    print("RuntimeError")
print(c.run(c.copy().run, int))
