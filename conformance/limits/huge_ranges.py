# Making a list of a huge range fails at once.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, big-ints, import _thread, builtin Exception, builtin bytes, builtin list, builtin range, builtin sorted, builtin type
# exercises: PySequence_Tuple
# since: 3.9
from _limits import show

for convert in list, sorted, bytes:
    show(convert, range(1 << 50))
show(list, range(1 << 70))
