# A handler of try must not end before it starts; one of try-star is not checked.
# level: detail
# needs: exceptions, import ast, builtin ValueError, builtin compile
# exercises: validate_stmt
# since: 3.11
import ast
for star in "", "*":
    tree = ast.parse("try: pass\nexcept" + star + " E: pass")
    tree.body[0].handlers[0].end_lineno = 1
    try:
        compile(tree, "", "exec")
        print("compiled")
    except ValueError as e:
        print(e)
