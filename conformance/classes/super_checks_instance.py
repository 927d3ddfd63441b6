# The second argument must be an instance or a subclass of the first.
# level: language
# needs: classes, exceptions, builtin TypeError, builtin int, builtin super
# exercises: supercheck
# since: 3.9
class A:
    pass
try:
    super(A, 1)
except TypeError:
    print("TypeError")
try:
    super(A, int)
except TypeError:
    print("TypeError")
try:
    super(1, A())
except TypeError:
    print("TypeError")
