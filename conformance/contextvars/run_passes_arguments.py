# run passes arguments on, and leaves the context after an error.
# level: language
# needs: keyword-arguments, exceptions, import contextvars, builtin TypeError, builtin ZeroDivisionError, builtin divmod, builtin int
# exercises: context_run
# since: 3.9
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
