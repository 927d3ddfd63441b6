# A pattern that always matches must be the last case and the last alternative.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: codegen_pattern_as
# since: 3.9
for cases in "case x: pass\n case 1: pass", "case _: pass\n case 1: pass", "case x | 1: pass", "case (_ as y): pass\n case 1: pass":
    try:
        compile("match v:\n " + cases, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
