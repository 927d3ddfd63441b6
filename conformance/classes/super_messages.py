# Each failure of super() has its message.
# level: detail
# needs: functions, lambda, variadic-parameters, del, classes, exceptions, builtin RuntimeError, builtin TypeError, builtin int, builtin super
# exercises: super_init_without_args
# since: 3.13
class C:
    def none():
        super()
    def star(*a):
        super()
    def deleted(self):
        del self
        super()
    def early(self):
        super()
    try:
        early(1)
    except RuntimeError as e:
        print(e)
try:
    C.none()
except RuntimeError as e:
    print(e)
try:
    C().star()
except RuntimeError as e:
    print(e)
try:
    C().deleted()
except RuntimeError as e:
    print(e)
try:
    (lambda self: super())(1)
except RuntimeError as e:
    print(e)
try:
    C.early(1)
except TypeError as e:
    print(e)
try:
    C.early(int)
except TypeError as e:
    print(e)
