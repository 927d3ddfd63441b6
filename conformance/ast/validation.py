# compile() refuses a tree that no source could give.
# level: detail
# needs: functions, variadic-parameters, exceptions, import ast, builtin Exception, builtin compile, builtin eval, builtin repr, builtin type
# exercises: _PyAST_Validate
# since: 3.13
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

import ast
def run(node): return compile(ast.fix_missing_locations(ast.Expression(node)), 'tree', 'eval')
x = ast.Name('x')
attempt("run(ast.Name('x', ast.Store()))", "run(ast.Name('None'))", "run(ast.Constant([]))", "run(ast.BoolOp(ast.And(), [x]))", "run(ast.Dict([x], []))",
    "run(ast.Compare(x, [], []))", "run(ast.ListComp(x, []))", "run(ast.Name('x', lineno=2, end_lineno=1))")
