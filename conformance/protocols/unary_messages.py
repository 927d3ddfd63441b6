# The message for a unary operator names it.
# level: detail
# needs: exceptions, builtin TypeError, builtin abs
# exercises: PyNumber_Negative
# since: 3.9
x = "s"
try:
    -x
except TypeError as e:
    print(e)
try:
    +x
except TypeError as e:
    print(e)
try:
    ~x
except TypeError as e:
    print(e)
try:
    abs(x)
except TypeError as e:
    print(e)
