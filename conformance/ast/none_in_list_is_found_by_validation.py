# None in a list of nodes is reported in the order of validation, after any error of conversion.
# level: detail
# needs: call-unpacking, exceptions, import ast, builtin TypeError, builtin ValueError, builtin compile
# exercises: validate_exprs, validate_stmts
# since: 3.9
import ast
place = {"lineno": 1, "col_offset": 0}
stored = ast.Expr(ast.Name("x", ast.Store(), **place), **place)
for body in [None, 1], [stored, None], [None, stored], [ast.Delete([None], **place)]:
    try:
        compile(ast.Module(body, []), "tree", "exec")
    except (TypeError, ValueError) as error:
        print(error)
