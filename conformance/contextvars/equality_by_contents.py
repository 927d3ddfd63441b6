# Contexts are equal when their values are.
# level: language
# needs: import contextvars
# exercises: context_tp_richcompare
# since: 3.9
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
