# An int that memory cannot hold is refused at once.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, big-ints, import _thread, builtin Exception, builtin range, builtin type
# exercises: long_lshift1, long_alloc
# since: 3.11
from _limits import show

show(lambda n: 1 << n, 1 << 55)
show(lambda n: 1 << n, 1 << 100)
show((1).to_bytes, 1 << 50)
