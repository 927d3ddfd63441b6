# A change made in run stays in that context.
# level: language
# needs: import contextvars
# exercises: context_run
# since: 3.9
import contextvars

v = contextvars.ContextVar("v")
v.set("outer")
c = contextvars.copy_context()
c.run(v.set, "inner")
print(v.get(), c[v], c.run(v.get))
