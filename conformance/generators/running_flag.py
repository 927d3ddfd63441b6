# gi_running is true only while the body runs.
# level: language
# needs:
# exercises: gen_getrunning
# since:
def g():
    yield it.gi_running
it = g()
print(it.gi_running, next(it), it.gi_running)
