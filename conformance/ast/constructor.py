# A node's missing fields are defaulted or left out.
# level: detail
# needs: functions, variadic-parameters, exceptions, import ast, import warnings, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: ast_type_init
# since: 3.14
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

import ast, warnings
warnings.simplefilter('error')
attempt("ast.Name('x')", "ast.Module()", "ast.Return()", "ast.Name()", "ast.Name('x', id='y')", "ast.Pass(1)", "ast.Pass(other=1)", "ast.Name('x').__replace__(id='y')", "ast.Name._field_types")
