# A change made in run stays in that context.
# level: language
# needs:
# exercises: context_run
# since:
import contextvars

v = contextvars.ContextVar("v")
v.set("outer")
c = contextvars.copy_context()
c.run(v.set, "inner")
print(v.get(), c[v], c.run(v.get))
