# A token has the variable and its earlier value, or MISSING.
# level: language
# needs: keyword-arguments, import contextvars
# exercises: token_get_old_value
# since: 3.9
import contextvars

v = contextvars.ContextVar("v", default=0)
first = v.set(1)
second = v.set(2)
print(first.var is v, first.old_value is contextvars.Token.MISSING, second.old_value)
