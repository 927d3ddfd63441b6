# A tuple that is 20,000 deep can be hashed.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, import _thread, builtin Exception, builtin hash, builtin range, builtin type
# exercises: tuple_hash
# since: 3.9
from _limits import nest

a, b = nest(lambda x: (x,), 0, 20_000), nest(lambda x: (x,), 0, 20_000)
print(hash(a) == hash(b))
