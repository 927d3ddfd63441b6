# Each form of call has its own instructions.
# level: detail
# needs: builtin compile
# exercises: codegen_call
# since: 3.14
for source in "a.b(c)", "a.b(c, k=d)", "a(*b)", "a(b, **c, k=d)", "all(x for x in a)", "a[b:c]", "a[1:2]", "f'{a!r:{b}}c'", "t'{a}'":
    print(compile(source, "f", "eval").co_code.hex())
