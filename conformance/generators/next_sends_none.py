# Under next, a yield expression is None.
# level: language
# needs:
# exercises: gen_iternext
# since:
def g():
    print((yield))
list(g())
