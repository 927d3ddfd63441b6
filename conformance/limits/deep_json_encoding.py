# Encoding a very deep list as JSON raises RecursionError.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, import _thread, import json, builtin Exception, builtin range, builtin type
# exercises: encoder_listencode_obj
# since: 3.9
import json
from _limits import nest, show

show(json.dumps, nest(lambda x: [x]))
