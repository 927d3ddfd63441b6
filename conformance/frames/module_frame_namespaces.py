# A module's frame has the globals as both namespaces.
# level: language
# needs: exceptions, frames, tracebacks, builtin KeyError, builtin globals, builtin len
# exercises: frame_locals_get_impl
# since: 3.9
try:
    raise KeyError
except KeyError as e:
    frame = e.__traceback__.tb_frame
print(frame.f_globals is globals(), frame.f_locals is globals(), frame.f_builtins["len"] is len)
