# Under next, a yield expression is None.
# level: language
# needs: functions, generators, builtin list
# exercises: gen_iternext
# since: 3.9
def g():
    print((yield))
list(g())
