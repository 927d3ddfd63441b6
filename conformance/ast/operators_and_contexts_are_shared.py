# The parser gives one object for each operator and each context.
# level: detail
# needs: keyword-arguments, import ast
# exercises: ast2obj_operator, ast2obj_expr_context
# since: 3.9
import ast
first, second = ast.parse("a + b", mode="eval").body, ast.parse("c + d", mode="eval").body
print(first.op is second.op, first.left.ctx is second.right.ctx)
