# gi_suspended is true only at a yield.
# level: language
# needs: functions, generators, builtin list, builtin next
# exercises: gen_getsuspended
# since: 3.11
def g():
    yield it.gi_suspended
it = g()
print(it.gi_suspended, next(it), it.gi_suspended, list(it), it.gi_suspended)
