# Only the first iterable of a comprehension may yield.
# level: detail
# needs: functions, exceptions, builtin SyntaxError, builtin compile
# exercises: symtable_raise_if_comprehension_block
# since: 3.10
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


for display in "[%s]", "{%s}", "{0: %s}", "(%s)":
    check("def f(): " + display % "(yield) for x in y")
    check("def f(): " + display % "x for x in (yield)")
