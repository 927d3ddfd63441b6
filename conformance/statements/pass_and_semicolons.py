# Simple statements share a line, with an optional last semicolon.
# level: language
# needs:
# exercises: simple_stmts
# since: 3.9
pass; print(1); print(2);
if True: pass; print(3)
