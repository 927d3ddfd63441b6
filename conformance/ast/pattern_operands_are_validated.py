# A value pattern takes only literals, a class pattern only names, and a star only a sequence.
# level: detail
# needs: functions, exceptions, builtin ValueError, builtin compile
# exercises: validate_pattern_match_value
# since: 3.10
def parse(pattern):
    tree = compile("match 0:\n case " + pattern + ": 0", "f", "exec", 0x400)
    return tree, tree.body[0].cases[0]
tree, case = parse("1")
case.pattern.value.value = ...
try:
    compile(tree, "f", "exec")
except ValueError as e:
    print(e)
tree, case = parse("C()")
case.pattern.cls = tree.body[0].subject
try:
    compile(tree, "f", "exec")
except ValueError as e:
    print(e)
tree, case = parse("[*x]")
case.pattern = case.pattern.patterns[0]
try:
    compile(tree, "f", "exec")
except ValueError as e:
    print(e)
