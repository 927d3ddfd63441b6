# A tree of objects compiles to the same behaviour as its source.
# level: detail
# needs: import ast, builtin compile, builtin exec
# exercises: PyAST_mod2obj
# since: 3.13
import ast
tree = ast.parse('def f(a, /, *b, c=2):\n    return [x * c for x in b if x > a]\nprint(f(1, 1, 2, 3))')
print(ast.dump(tree.body[0].args))
exec(compile(tree, 'tree', 'exec'))
