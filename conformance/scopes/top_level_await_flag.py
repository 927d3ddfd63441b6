# With the flag for top-level await, a module that awaits is compiled as a coroutine.
# level: detail
# needs: builtin compile, builtin hex
# exercises: allows_top_level_await
# since: 3.14
for source in "x", "await x", "async with x: pass", "[y async for y in x]", "(y async for y in x)":
    print(source, hex(compile(source, "<case>", "exec", 0x2000).co_flags))
