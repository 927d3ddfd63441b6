# A running generator refuses next, throw and close.
# level: language
# needs: functions, exceptions, generators, builtin KeyError, builtin ValueError, builtin next
# exercises: gen_send_ex2
# since: 3.9
def g():
    try:
        next(it)
    except ValueError:
        print("ValueError")
    try:
        it.throw(KeyError)
    except ValueError:
        print("ValueError")
    try:
        it.close()
    except ValueError:
        print("ValueError")
    yield "fine"
it = g()
print(next(it))
