# With the flag for top-level await, a module that awaits is compiled as a coroutine.
# level: detail
# needs:
# exercises: allows_top_level_await
# since:
for source in "x", "await x", "async with x: pass", "[y async for y in x]", "(y async for y in x)":
    print(source, hex(compile(source, "<case>", "exec", 0x2000).co_flags))
