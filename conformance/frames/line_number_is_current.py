# f_lineno moves on while tb_lineno stays.
# level: language
# needs: exceptions, frames, tracebacks, builtin KeyError
# exercises: frame_lineno_get_impl
# since: 3.9
try:
    raise KeyError
except KeyError as e:
    tb = e.__traceback__
print(tb.tb_lineno, tb.tb_frame.f_lineno)
