# Asynchronous forms need an async function around them.
# level: detail
# needs: functions, exceptions, builtin SyntaxError, builtin compile
# exercises: symtable_visit_expr
# since: 3.11
def check(source):
    try:
        compile(source, "<case>", "exec")
    except SyntaxError as error:
        print(error.msg, (error.lineno, error.offset), (error.end_lineno, error.end_offset))
    else:
        print("accepted")


check("await x")
check("class C: await x")
check("def f(): await x")
check("async def f(): lambda: await x")
check("def f(): [x async for x in y]")
check("def f(): [[await x for x in y] for y in z]")
check("def f(): (await x for x in y)")
check("async for x in y: pass")
check("def f():\n async with x: pass")
