# The traceback type checks its arguments and assignments.
# level: detail
# needs: del, exceptions, frames, tracebacks, builtin AttributeError, builtin KeyError, builtin TypeError, builtin ValueError, builtin dir, builtin type
# exercises: tb_new_impl
# since: 3.13
try:
    raise KeyError
except KeyError as e:
    tb = e.__traceback__
try:
    type(tb)(1, tb.tb_frame, 0, 0)
except TypeError as e:
    print(e)
try:
    type(tb)(None, 1, 0, 0)
except TypeError as e:
    print(e)
try:
    del tb.tb_next
except TypeError as e:
    print(e)
try:
    tb.tb_next = tb
except ValueError as e:
    print(e)
try:
    tb.tb_lineno = 1
except AttributeError as e:
    print(e)
print(dir(tb), type(tb)(None, tb.tb_frame, tb.tb_lasti, -1).tb_lineno)
