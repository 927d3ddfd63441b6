# A variable's name is hashed when it is made.
# level: detail
# needs: classes, inheritance, exceptions, import contextvars, builtin TypeError, builtin str
# exercises: contextvar_generate_hash
# since: 3.9
import contextvars


class S(str):
    __hash__ = None


try:
    contextvars.ContextVar(S("v"))
except TypeError as e:
    print(e)
