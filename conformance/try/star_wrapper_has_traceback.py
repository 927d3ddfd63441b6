# The wrapper of a plain exception gets a traceback of the current frame.
# level: detail
# needs: exceptions, exception-chaining, except-star, code-objects, frames, tracebacks, builtin KeyError, builtin repr
# exercises: _PyEval_ExceptionGroupMatch
# since: 3.12
try:
    raise KeyError(1)
except* KeyError as g:
    print(repr(g), g.__traceback__.tb_frame.f_code.co_name, g.__context__)
