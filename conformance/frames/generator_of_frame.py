# f_generator is the frame's generator while it has one.
# level: detail
# needs: functions, generators, frames, builtin list
# exercises: frame_generator_get_impl
# since: 3.14
def g():
    yield
it = g()
frame = it.gi_frame
print(frame.f_generator is it, frame is it.gi_frame, frame.f_lasti)
list(it)
print(frame.f_generator, frame.f_lineno)
