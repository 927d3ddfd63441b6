# gi_running is true only while the body runs.
# level: language
# needs: functions, generators, builtin next
# exercises: gen_getrunning
# since: 3.9
def g():
    yield it.gi_running
it = g()
print(it.gi_running, next(it), it.gi_running)
