# Each block that needs a statement names its owner when it has none.
# level: detail
# needs: functions, exceptions, generators, import ast, builtin ValueError, builtin compile, builtin getattr, builtin isinstance, builtin list, builtin setattr, builtin str, builtin type
# exercises: validate_body
# since: 3.14
from _every import complaints
def damage(node):
    if isinstance(getattr(node, "body", None), list):
        yield type(node).__name__, "body", []
for name, answer in complaints(damage):
    print(name, answer)
