# A tree that is not optimised keeps __debug__ and the % operator.
# level: language
# needs: import ast, builtin type
# exercises: astfold_expr
# since: 3.9
import ast
print(type(ast.parse("__debug__").body[0].value) is ast.Name)
print(type(ast.parse("'%s' % (x,)").body[0].value) is ast.BinOp)
