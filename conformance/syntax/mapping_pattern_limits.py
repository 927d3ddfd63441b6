# Keys are distinct literals or dotted names, and **rest comes last with a name.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: codegen_pattern_mapping
# since: 3.9
for pattern in "{a: 1}", "{1: a, 1.0: b}", "{**r, 1: a}", "{**_}":
    try:
        compile("match v:\n case " + pattern + ": pass", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
