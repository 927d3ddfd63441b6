# A variable's name is hashed when it is made.
# level: detail
# needs:
# exercises: contextvar_generate_hash
# since:
import contextvars


class S(str):
    __hash__ = None


try:
    contextvars.ContextVar(S("v"))
except TypeError as e:
    print(e)
