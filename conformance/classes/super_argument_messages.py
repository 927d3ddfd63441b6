# super checks the number and kind of its arguments.
# level: detail
# needs: keyword-arguments, exceptions, builtin TypeError, builtin int, builtin super
# exercises: super_vectorcall
# since: 3.11
try:
    super(1)
except TypeError as e:
    print(e)
try:
    super(int, 1, 2)
except TypeError as e:
    print(e)
try:
    super(type=int)
except TypeError as e:
    print(e)
