# run passes arguments on, and leaves the context after an error.
# level: language
# needs:
# exercises: context_run
# since:
import contextvars

c = contextvars.Context()
try:
    c.run(divmod, 1, 0)
except ZeroDivisionError:
    print("ZeroDivisionError")
print(c.run(int, "11", base=2))
try:
    c.run()
except TypeError:
    print("TypeError")
