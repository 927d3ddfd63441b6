# The method type checks its arguments, and forwards missing attributes to the function.
# level: detail
# needs: functions, classes, exceptions, builtin AttributeError, builtin TypeError, builtin len, builtin type
# exercises: method_new_impl
# since: 3.11
class C:
    def m(self):
        pass
m = C().m
try:
    type(m)(1, 2)
except TypeError as e:
    print(e)
try:
    type(m)(len, None)
except TypeError as e:
    print(e)
try:
    type(m)(len)
except TypeError as e:
    print(e)
try:
    m.missing
except AttributeError as e:
    print(e)
try:
    m < m
except TypeError as e:
    print(e)
print(m.__reduce__()[1][1])
