# A node takes in the parentheses of its operands, but not its own.
# level: detail
# needs: comprehensions, import ast, builtin hasattr, builtin type
# exercises: _PyPegen_get_last_nonnwhitespace_token
# since: 3.12
import ast

for source in ["((a) + (b))", "(a, b)", "f(a for a in b)", "a[*b]", "'é' 'b'", "f'{a=!r:>{b}}c'", "@d\nclass C: pass;"]:
    nodes = [node for node in ast.walk(ast.parse(source)) if hasattr(node, "lineno")]
    print([(type(node).__name__, node.lineno, node.col_offset, node.end_col_offset) for node in nodes])
