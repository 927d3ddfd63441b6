# Negations and nested conditions become direct jumps.
# level: detail
# needs: builtin compile
# exercises: optimize_basic_block
# since: 3.14
for source in "if not a: b", "if a is None: b", "if not (a or b) and c: d", "x = a and b or c", "x = not a in b", "while a: pass":
    print(compile(source, "f", "exec").co_code.hex())
