# Source that nests too deeply for the parser raises MemoryError.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, import _thread, builtin Exception, builtin compile, builtin range, builtin type
# exercises: _Pypegen_stack_overflow
# since: 3.9
from _limits import show

for opening in "-", "not ", "lambda: ", "x if x else ", "x ** ":
    show(compile, opening * 20_000 + "x", "<deep>", "eval")
