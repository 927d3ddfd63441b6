# A chain that the parser reads in a loop can be too deep for the compiler.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, import _thread, builtin Exception, builtin compile, builtin range, builtin type
# exercises: astfold_expr
# since: 3.10
from _limits import show

for link in "+x", ".x", "()":
    show(compile, "x" + link * 300_000, "<deep>", "eval")
