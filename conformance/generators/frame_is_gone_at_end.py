# A finished generator has no frame but keeps its code.
# level: language
# needs: functions, generators, code-objects, frames
# exercises: gen_getframe
# since: 3.9
def g():
    yield
it = g()
print(it.gi_frame is None)
it.close()
print(it.gi_frame, it.gi_code is g.__code__)
