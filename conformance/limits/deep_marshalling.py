# marshal refuses to write or read what is nested too deeply.
# level: detail
# needs: functions, lambda, default-arguments, keyword-arguments, variadic-parameters, call-unpacking, exceptions, bytes, import _thread, import marshal, builtin Exception, builtin range, builtin type
# exercises: w_object, r_object
# since: 3.9
import marshal
from _limits import nest, show

show(marshal.dumps, nest(lambda x: [x], depth=5000))
show(marshal.loads, b")\1" * 5000 + b"N")
