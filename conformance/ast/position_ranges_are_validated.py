# A node's end cannot come before its start.
# level: detail
# needs: keyword-arguments, exceptions, import _ast, builtin ValueError, builtin compile
# exercises: validate_expr
# since: 3.11
from _ast import Constant, Expression
for line, column, end_line, end_column in (2, 0, 1, 0), (-1, 0, 1, 0), (1, -1, 1, 0), (1, 5, 1, 2):
    node = Constant(1, lineno=line, col_offset=column, end_lineno=end_line, end_col_offset=end_column)
    try:
        compile(Expression(node), "f", "eval")
    except ValueError as e:
        print(e)
