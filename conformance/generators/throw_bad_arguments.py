# `throw` checks its argument without disturbing the generator.
# level: detail
# needs: exceptions, generator-expressions, builtin TypeError, builtin next
# exercises: gen_throw
# since: 3.9
g = (n for n in "ab")
next(g)
try:
    g.throw("text")
except TypeError as error:
    print(error, next(g))
