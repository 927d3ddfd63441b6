# The message for a unary operator names it.
# level: detail
# needs:
# exercises: PyNumber_Negative
# since:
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
