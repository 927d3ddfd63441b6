# pop empties a set one member at a time.
# level: language
# needs: exceptions, sets, builtin KeyError, builtin sorted
# exercises: set_pop_impl
# since: 3.9
s = {1, 2, 3}
print(sorted([s.pop(), s.pop(), s.pop()]), s)
try:
    s.pop()
except KeyError:
    print("KeyError")
