# A hand-made f-string whose format specification is not a string fails when it runs.
# level: detail
# needs: exceptions, import ast, builtin SystemError, builtin compile, builtin eval
# exercises: PyObject_Format
# since: 3.9
import ast
field = ast.FormattedValue(ast.Constant(1), -1, ast.Constant(2))
code = compile(ast.fix_missing_locations(ast.Expression(field)), "tree", "eval")
try:
    eval(code)
except SystemError as error:
    print(error)
