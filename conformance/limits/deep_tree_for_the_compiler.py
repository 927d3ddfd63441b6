# Compiling a very deep syntax tree raises RecursionError.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, import _ast, import _thread, builtin Exception, builtin compile, builtin range, builtin type
# exercises: obj2ast_expr
# since: 3.9
from _ast import Constant, Expression, Not, UnaryOp
from _limits import nest, show

place = {"lineno": 1, "col_offset": 0}
tree = nest(lambda x: UnaryOp(Not(), x, **place), Constant(1, **place), 150_000)
show(compile, Expression(tree), "<deep>", "eval")
