# With optimize=2 a docstring leaves the tree, and pass takes its place only in an empty body.
# level: detail
# needs: keyword-arguments, import ast
# exercises: remove_docstring
# since: 3.14
import ast

for source in 'def f():\n "doc"', 'def f():\n "doc"\n return':
    print(ast.dump(ast.parse(source, optimize=2).body[0]))
