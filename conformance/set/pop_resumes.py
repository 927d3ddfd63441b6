# pop() goes on from where it last stopped.
# level: detail
# needs: exceptions, comprehensions, sets, builtin KeyError, builtin range
# exercises: set_pop_impl
# since: 3.9
s = {1, 2, 3, 4}
print(s.pop(), s.pop())
s.add(0); s.add(1)
print([s.pop() for _ in range(4)])
try:
    s.pop()
except KeyError as e:
    print(e)
