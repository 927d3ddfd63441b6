# Extra names stay with the frame, can be deleted, and are not variables.
# level: language
# needs: functions, exceptions, generators, walrus, frames, builtin NameError, builtin len, builtin next
# exercises: framelocalsproxy_setitem
# since: 3.9
def g():
    yield extra
frame = (it := g()).gi_frame
frame.f_locals["extra"] = 1
print(frame.f_locals["extra"], frame.f_locals.pop("extra"), len(frame.f_locals))
frame.f_locals["extra"] = 2
try:
    next(it)
except NameError:
    print("NameError")
