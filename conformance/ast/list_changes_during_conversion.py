# A list of nodes that grows while the tree is read is refused.
# level: detail
# needs: functions, decorators, classes, inheritance, exceptions, import ast, builtin RuntimeError, builtin compile, builtin property
# exercises: obj2ast_mod
# since: 3.9
import ast
class Grows(ast.Pass):
    @property
    def lineno(self):
        tree.body.append(None)
        return 1
    col_offset = 0
tree = ast.Module([Grows()], [])
try:
    compile(tree, "", "exec")
except RuntimeError as e:
    print(e)
