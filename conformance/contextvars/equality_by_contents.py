# Contexts are equal when their values are.
# level: language
# needs:
# exercises: context_tp_richcompare
# since:
import contextvars

v = contextvars.ContextVar("v")
a = contextvars.Context()
b = contextvars.Context()
a.run(v.set, [1])
print(a == b)
b.run(v.set, [1])
print(a == b, a != b)
b.run(v.set, [2])
print(a == b, a == {v: [1]})
