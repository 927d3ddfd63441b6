# A running generator refuses next, throw and close.
# level: language
# needs:
# exercises: gen_send_ex2
# since:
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
