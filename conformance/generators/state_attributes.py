# A generator shows whether it is running, suspended or finished.
# level: language
# needs: functions, generators, yield-from, frames, builtin next, builtin range
# exercises: gen_getrunning, gen_getsuspended
# since: 3.11
def g():
    yield running.gi_running
    yield from "a"
running = g()
for step in range(4):
    print(running.gi_suspended, running.gi_frame and running.gi_frame.f_lineno, running.gi_yieldfrom is None, next(running, "end"))
