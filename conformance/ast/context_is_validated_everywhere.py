# A name with the wrong context is refused in every place but the target of :=.
# level: detail
# needs: functions, call-unpacking, exceptions, generators, import ast, builtin ValueError, builtin compile, builtin getattr, builtin isinstance, builtin list, builtin setattr, builtin str
# exercises: validate_expr, validate_stmt, validate_type_params, validate_arguments
# since: 3.14
import ast
from _every import complaints
def damage(node):
    if isinstance(node, ast.Name):
        yield node.id, "ctx", ast.Store() if isinstance(node.ctx, ast.Load) else ast.Load()
answers = {}
for name, answer in complaints(damage):
    answers.setdefault(answer, []).append(name)
for answer, names in answers.items():
    print(answer + ":", *names)
