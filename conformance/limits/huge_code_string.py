# A code object refuses more than 2 GiB of instructions.
# level: detail
# needs: functions, lambda, default-arguments, keyword-arguments, variadic-parameters, call-unpacking, exceptions, code-objects, import _thread, builtin Exception, builtin bytes, builtin range, builtin type
# exercises: _PyCode_Validate
# since: 3.9
from _limits import show

show(lambda: show.__code__.replace(co_code=bytes(2**31 + 1)))
