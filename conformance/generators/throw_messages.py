# throw checks the number and kind of its arguments.
# level: detail
# needs: exceptions, generator-expressions, builtin TypeError, builtin int
# exercises: _gen_throw
# since: 3.9
it = (x for x in "a")
try:
    it.throw()
except TypeError as e:
    print(e)
try:
    it.throw(1)
except TypeError as e:
    print(e)
try:
    it.throw(int)
except TypeError as e:
    print(e)
try:
    it.throw(1, 2, 3, 4)
except TypeError as e:
    print(e)
