# A tree that contains itself is a RecursionError.
# level: detail
# needs: exceptions, builtin RecursionError, builtin compile
# exercises: obj2ast_expr
# since: 3.9
tree = compile("-a", "f", "eval", 0x400)
tree.body.operand = tree.body
try:
    compile(tree, "f", "eval")
except RecursionError:
    print("RecursionError")
