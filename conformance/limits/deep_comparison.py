# Comparing two very deep containers raises RecursionError.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, import _thread, builtin Exception, builtin range, builtin type
# exercises: PyObject_RichCompare
# since: 3.9
from _limits import nest, show

a, b = nest(lambda x: [x]), nest(lambda x: [x])
show(lambda: a == b)
show(lambda: a < b)
