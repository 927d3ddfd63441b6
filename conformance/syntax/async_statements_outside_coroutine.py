# async for, async with and async comprehensions need an async def.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: symtable_visit_stmt
# since: 3.9
for body in "async for x in y: pass", "async with x: pass", "[x async for x in y]":
    try:
        compile("def f():\n " + body, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
