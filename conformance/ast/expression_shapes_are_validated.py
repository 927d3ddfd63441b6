# Comparisons, assignment expressions and targets must be well formed.
# level: detail
# needs: functions, exceptions, builtin Exception, builtin compile
# exercises: validate_expr
# since: 3.11
def parse(source):
    return compile(source, "f", "exec", 0x400)
compare, walrus, assign = parse("a < b < c"), parse("(a := b.c)"), parse("a = 1")
compare.body[0].value.ops.pop()
walrus.body[0].value.target = walrus.body[0].value.value
assign.body[0].targets[0] = assign.body[0].value
for tree in compare, walrus, assign:
    try:
        compile(tree, "f", "exec")
    except Exception as e:
        print(e)
