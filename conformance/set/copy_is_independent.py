# The result of an operation shares nothing with its operands.
# level: language
# needs: sets, builtin set
# exercises: set_copy_impl
# since: 3.9
a = {1}
b = a | set()
c = a - set()
d = a & a
a.add(2)
print(b, c, d)
