# f_lineno moves on while tb_lineno stays.
# level: language
# needs:
# exercises: frame_lineno_get_impl
# since:
try:
    raise KeyError
except KeyError as e:
    tb = e.__traceback__
print(tb.tb_lineno, tb.tb_frame.f_lineno)
