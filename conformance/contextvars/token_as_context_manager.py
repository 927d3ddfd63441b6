# Leaving a with block resets the variable.
# level: language
# needs: keyword-arguments, with, import contextvars
# exercises: token_exit_impl
# since: 3.14
import contextvars

v = contextvars.ContextVar("v", default=0)
with v.set(1) as t:
    print(v.get(), t.var is v)
print(v.get())
