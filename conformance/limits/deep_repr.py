# The repr of a very deep container raises RecursionError.
# level: detail
# needs: functions, lambda, default-arguments, keyword-arguments, variadic-parameters, call-unpacking, exceptions, import _thread, builtin Exception, builtin range, builtin repr, builtin type
# exercises: PyObject_Repr
# since: 3.9
from _limits import nest, show

show(repr, nest(lambda x: ({0: [x]},), depth=100_000))
