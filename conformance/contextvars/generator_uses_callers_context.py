# A generator reads the context of whoever resumes it.
# level: language
# needs: functions, keyword-arguments, generators, import contextvars, builtin next
# exercises: context_get
# since: 3.9
import contextvars

v = contextvars.ContextVar("v", default="outer")


def g():
    while True:
        yield v.get()


it = g()
c = contextvars.Context()
c.run(v.set, "inner")
print(next(it), c.run(next, it), next(it))
