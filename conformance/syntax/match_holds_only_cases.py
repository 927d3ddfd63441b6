# A match holds one or more cases and nothing else.
# level: language
# needs:
# exercises: match_stmt
# since:
for source in "match v:\n pass", "match v: case 1: pass", "match v:\n case 1: pass\n else: pass", "case 1: pass":
    try:
        compile(source, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
