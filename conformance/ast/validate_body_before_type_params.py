# A definition's body is validated before its type parameters.
# level: detail
# needs: exceptions, import ast, builtin ValueError, builtin compile
# exercises: validate_stmt
# since: 3.12
import ast
for source in "class C[T]: pass", "def f[T](): pass", "async def f[T](): pass":
    tree = ast.parse(source)
    tree.body[0].body = []
    tree.body[0].type_params[0].name = "None"
    try:
        compile(tree, "", "exec")
    except ValueError as error:
        print(error)
