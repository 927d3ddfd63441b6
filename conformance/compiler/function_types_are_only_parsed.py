# The mode for function type comments gives a tree, and never code.
# level: detail
# needs: exceptions, import ast, builtin ValueError, builtin compile
# exercises: _PyAST_Compile
# since: 3.9
import ast

print(ast.dump(compile("(int) -> str", "<case>", "func_type", ast.PyCF_ONLY_AST)))
try:
    compile("(int) -> str", "<case>", "func_type")
except ValueError as error:
    print(error)
