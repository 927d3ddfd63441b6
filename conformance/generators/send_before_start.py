# Only None can be sent to a generator that has not started.
# level: detail
# needs: exceptions, generator-expressions, builtin TypeError, builtin next
# exercises: gen_send_ex2
# since: 3.9
g = (n for n in [1])
try:
    g.send(1)
except TypeError as error:
    print(error, next(g))
