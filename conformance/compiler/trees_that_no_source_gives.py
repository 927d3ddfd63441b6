# Trees that the parser never makes are refused, by validation or by the code generator.
# level: detail
# needs: functions, exceptions, import ast, builtin Exception, builtin compile, builtin ord, builtin type
# exercises: _PyAST_Compile
# since: 3.14
import ast


def check(tree):
    try:
        compile(ast.fix_missing_locations(tree), "<case>", "exec")
    except Exception as error:
        print(type(error).__name__, error)
    else:
        print("accepted")


for source in "f'{x}'", "t'{x}'":
    tree = ast.parse(source)
    tree.body[0].value.values[0].conversion = ord("z")
    check(tree)

for source in "x += 1", "x: int = 1":
    tree = ast.parse(source)
    tree.body[0].target = ast.Tuple([], ast.Store())
    tree.body[0].simple = 0
    check(tree)

tree = ast.parse("match s:\n case {1: a}: pass")
tree.body[0].cases[0].pattern.patterns.clear()
check(tree)

tree = ast.parse("match s:\n case C(x=a): pass")
tree.body[0].cases[0].pattern.kwd_patterns.clear()
check(tree)
