# A pattern that always matches must be the last case and the last alternative.
# level: language
# needs:
# exercises: codegen_pattern_as
# since:
for cases in "case x: pass\n case 1: pass", "case _: pass\n case 1: pass", "case x | 1: pass", "case (_ as y): pass\n case 1: pass":
    try:
        compile("match v:\n " + cases, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
