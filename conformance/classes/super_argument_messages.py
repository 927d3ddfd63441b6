# super checks the number and kind of its arguments.
# level: detail
# needs:
# exercises: super_vectorcall
# since:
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
