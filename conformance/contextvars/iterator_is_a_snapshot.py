# An iterator of a context does not see later changes.
# level: detail
# needs: import contextvars, builtin len, builtin list, builtin type
# exercises: context_tp_iter
# since: 3.9
import contextvars

c = contextvars.Context()
c.run(contextvars.ContextVar("a").set, 1)
values = c.values()
c.run(contextvars.ContextVar("b").set, 2)
print(len(values), list(values), list(values), type(values).__name__)
