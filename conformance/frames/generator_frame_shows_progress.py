# A suspended generator's frame shows its line and variables.
# level: language
# needs: functions, generators, frames, builtin dict, builtin next
# exercises: gen_getframe
# since: 3.9
def g(a):
    b = 2
    yield
    yield
it = g(1)
next(it)
print(it.gi_frame.f_lineno, dict(it.gi_frame.f_locals), it.gi_frame.f_back)
