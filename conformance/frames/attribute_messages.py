# A frame's writable attributes check their values.
# level: detail
# needs: del, exceptions, generator-expressions, walrus, frames, builtin AttributeError, builtin TypeError, builtin ValueError
# exercises: frame_lineno_set_impl
# since: 3.12
frame = (it := (x for x in "")).gi_frame
try:
    frame.f_lineno = 1
except ValueError as e:
    print(e)
try:
    frame.f_lineno = "1"
except ValueError as e:
    print(e)
try:
    del frame.f_lineno
except AttributeError as e:
    print(e)
try:
    frame.f_trace_opcodes = 1
except TypeError as e:
    print(e)
try:
    frame.f_trace_lines = 1
except TypeError as e:
    print(e)
try:
    frame.f_back = None
except AttributeError as e:
    print(e)
print(frame.f_trace, frame.f_trace_lines, frame.f_trace_opcodes)
