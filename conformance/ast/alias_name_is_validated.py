# The name of a type alias must be a Name node.
# level: detail
# needs: exceptions, type-aliases, builtin TypeError, builtin compile
# exercises: validate_stmt
# since: 3.12
tree = compile("type A = b.c", "f", "exec", 0x400)
tree.body[0].name = tree.body[0].value
try:
    compile(tree, "f", "exec")
except TypeError as e:
    print(e)
