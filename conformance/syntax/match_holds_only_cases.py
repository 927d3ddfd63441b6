# A match holds one or more cases and nothing else.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: match_stmt
# since: 3.9
for source in "match v:\n pass", "match v: case 1: pass", "match v:\n case 1: pass\n else: pass", "case 1: pass":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
