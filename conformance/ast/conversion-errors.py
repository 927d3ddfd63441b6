# compile() checks the types in a tree.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, exceptions, import ast, builtin Exception, builtin compile, builtin dict, builtin eval, builtin repr, builtin type
# exercises: PyAST_obj2mod
# since: 3.9
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

import ast
def run(node): return compile(ast.Expression(node), 'tree', 'eval')
at = dict(lineno=1, col_offset=0)
attempt("run(ast.Name('x'))", "run(None)", "run(1)", "run(ast.Name(1, **at))", "run(ast.List(1, **at))", "compile(ast.Module(), 'tree', 'eval')")
