# type and its methods count their arguments.
# level: detail
# needs: keyword-arguments, classes, inheritance, exceptions, builtin TypeError, builtin int, builtin type
# exercises: type_call
# since: 3.10
class M(type):
    pass
try:
    type(1, 2)
except TypeError as e:
    print(e)
try:
    type(1, a=2)
except TypeError as e:
    print(e)
try:
    M(1)
except TypeError as e:
    print(e)
try:
    type("C", [], {})
except TypeError as e:
    print(e)
try:
    type.__init__(int)
except TypeError as e:
    print(e)
try:
    type.__init__(int, 1, a=2)
except TypeError as e:
    print(e)
