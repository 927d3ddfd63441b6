# Pickling a very deep list raises RecursionError.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, import _pickle, import _thread, builtin Exception, builtin range, builtin type
# exercises: save
# since: 3.9
import _pickle
from _limits import nest, show

show(_pickle.dumps, nest(lambda x: [x]))
