# __replace__ copies a node, and refuses unknown or missing fields.
# level: detail
# needs: keyword-arguments, del, exceptions, builtin TypeError, builtin compile
# exercises: ast_type_replace_check
# since: 3.14
node = compile("a", "f", "eval", 0x400).body
copy = node.__replace__(id="b")
print(copy, copy.lineno, node.id)
try:
    node.__replace__(other=1)
except TypeError as e:
    print(e)
del node.id
try:
    node.__replace__()
except TypeError as e:
    print(e)
