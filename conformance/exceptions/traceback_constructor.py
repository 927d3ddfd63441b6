# A traceback can be made from a frame.
# level: language
# needs: exceptions, frames, tracebacks, builtin KeyError, builtin type
# exercises: tb_new_impl
# since: 3.9
try:
    raise KeyError
except KeyError as e:
    tb = e.__traceback__
new = type(tb)(tb, tb.tb_frame, 0, 99)
print(new.tb_next is tb, new.tb_lineno, new.tb_lasti, new.tb_frame is tb.tb_frame)
