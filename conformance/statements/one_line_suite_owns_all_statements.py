# All statements after a colon on one line belong to the suite.
# level: language
# needs:
# exercises: simple_stmts
# since: 3.9
if 0: print("a"); print("b")
if 1: print("c"); print("d");
