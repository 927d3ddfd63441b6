# Only None can be sent to a generator that has not started.
# level: detail
# needs:
# exercises: gen_send_ex2
# since:
g = (n for n in [1])
try:
    g.send(1)
except TypeError as error:
    print(error, next(g))
