# gi_suspended is true only at a yield.
# level: language
# needs:
# exercises: gen_getsuspended
# since:
def g():
    yield it.gi_suspended
it = g()
print(it.gi_suspended, next(it), it.gi_suspended, list(it), it.gi_suspended)
