# A node warns of a keyword that is no string, before setattr refuses it.
# level: detail
# needs: lambda, variadic-parameters, call-unpacking, exceptions, import ast, import warnings, builtin TypeError
# exercises: ast_type_init, ast_type_replace_check
# since: 3.14
import ast
import warnings
warnings.showwarning = lambda message, *rest: print(message)
for function in ast.Pass, ast.Pass().__replace__:
    try:
        function(**{1: 2})
    except TypeError as error:
        print(error)
