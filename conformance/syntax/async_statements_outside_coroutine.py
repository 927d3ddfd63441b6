# async for, async with and async comprehensions need an async def.
# level: language
# needs:
# exercises: symtable_visit_stmt
# since:
for body in "async for x in y: pass", "async with x: pass", "[x async for x in y]":
    try:
        compile("def f():\n " + body, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
