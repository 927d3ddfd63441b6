# `throw` checks its argument without disturbing the generator.
# level: detail
# needs:
# exercises: gen_throw
# since:
g = (n for n in "ab")
next(g)
try:
    g.throw("text")
except TypeError as error:
    print(error, next(g))
