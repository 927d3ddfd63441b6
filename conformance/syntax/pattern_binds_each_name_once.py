# A pattern binds a name once, and alternatives bind the same names.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: codegen_pattern_helper_store_name
# since: 3.9
for pattern in "a, a", "[a] as a", "{1: a, **a}", "[a] | [b]", "[a] | []":
    try:
        compile("match v:\n case " + pattern + ": pass", "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
