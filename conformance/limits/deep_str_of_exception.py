# The str of an exception that is nested very deeply raises RecursionError.
# level: detail
# needs: functions, lambda, default-arguments, keyword-arguments, variadic-parameters, call-unpacking, exceptions, import _thread, builtin Exception, builtin ValueError, builtin range, builtin str, builtin type
# exercises: BaseException_str
# since: 3.9
from _limits import nest, show

show(str, nest(ValueError, depth=1_000_000))
